;;; placesd-test.el --- Drives the package against the real server  -*- lexical-binding: t; -*-

;;; Commentary:

;; Run it with the script beside it.

;;; Code:

(require 'eglot)
(require 'ert)
(require 'placesd)

(defconst placesd-test--city "San Francisco, California, United States")

(defmacro placesd-test--deftest (name &rest body)
  "Define the test NAME, whose BODY gets an empty buffer and a new server."
  (declare (indent 1))
  `(ert-deftest ,name () (placesd-test--run (lambda () ,@body))))

(defun placesd-test--run (body)
  "Call BODY in an empty buffer, with no history and no settings."
  (let* ((home (make-temp-file "placesd" t))
         (process-environment
          (append (mapcar (lambda (kind) (format "XDG_%s_HOME=%s" kind home)) '(CONFIG DATA STATE))
                  process-environment))
         (placesd-program (or (getenv "PLACESD") "placesd"))
         (placesd-region nil)
         (jsonrpc-default-request-timeout 60)
         (buffer (find-file (expand-file-name "trip.txt" home))))
    (unwind-protect (funcall body)
      (placesd-server-stop)
      (with-current-buffer buffer (set-buffer-modified-p nil))
      (kill-buffer buffer)
      (delete-directory home t))))

(defun placesd-test--type (keys)
  "Type KEYS, written as for `kbd'."
  (execute-kbd-macro (kbd keys)))

(defun placesd-test--wait (condition)
  "Wait until the function CONDITION returns non-nil, and return that."
  (let ((deadline (+ (float-time) 60)))
    (while (and (not (funcall condition)) (< (float-time) deadline))
      (accept-process-output nil 0.05))
    (should (funcall condition))))

(defun placesd-test--offered ()
  "Return what completion at point offers, as a front end would get it."
  (pcase (run-hook-with-args-until-success 'completion-at-point-functions)
    (`(,start ,end ,table . ,_)
     (let ((all (completion-all-completions (buffer-substring start end) table nil (- end start))))
       (when all (setcdr (last all) nil))
       all))))

(placesd-test--deftest placesd-inserts-a-misspelt-place
  (placesd-test--type "To SPC M-x placesd-insert RET san SPC fransi RET !")
  (should (equal (buffer-string) (format "To %s!" placesd-test--city))))

(placesd-test--deftest placesd-inserts-the-row-chosen-in-the-list
  (let ((second (aref (plist-get (placesd-server-complete "portlnd") :completions) 1)))
    (placesd-test--type "M-x placesd-insert RET portlnd TAB M-v <right> RET")
    (should (equal (buffer-string) (plist-get second :insertText)))))

(placesd-test--deftest placesd-copies-and-browses
  (placesd-test--type "C-u M-x placesd-copy RET san SPC fransi RET geo RET")
  (should (string-match-p "\\`geo:37\\.7[0-9]\\{4\\},-122\\.4[0-9]\\{4\\}\\'" (car kill-ring)))
  (let ((browse-url-browser-function (lambda (url &rest _) (insert url))))
    (placesd-test--type "M-x placesd-browse RET san SPC fransi RET"))
  (should (string-prefix-p "https://www.openstreetmap.org/?mlat=37.7" (buffer-string))))

(ert-deftest placesd-keeps-a-name-as-text-in-links ()
  (let ((place '(:title "[A*B]\n" :coordinate (:latitude 1 :longitude -2.5)))
        (url "https://www.openstreetmap.org/?mlat=1.00000&mlon=-2.50000"))
    (should (equal (placesd-format place 'markdown) (format "[\\[A\\*B\\] ](%s)" url)))
    (should (equal (placesd-format place 'org) (format "[[%s][(A*B) ]]" url)))))

(placesd-test--deftest placesd-region-decides-between-namesakes
  (placesd-test--type "M-x placesd-set-region RET portland SPC maine RET M-x placesd-insert RET portland RET")
  (should (string-prefix-p "Portland, Maine" (buffer-string))))

(placesd-test--deftest placesd-region-may-be-local-to-a-buffer
  (with-temp-buffer
    (switch-to-buffer (current-buffer))
    (make-local-variable 'placesd-region)
    (setq placesd-region "Portland, Maine")
    (placesd-test--type "M-x placesd-insert RET portland RET")
    (should (string-prefix-p "Portland, Maine" (buffer-string)))))

(placesd-test--deftest placesd-opens-a-category-into-its-places
  (setq placesd-region "Helsinki")
  (placesd-test--type "M-x placesd-insert RET coffee RET RET")
  (should (string-suffix-p ", Helsinki, Finland" (buffer-string))))

(placesd-test--deftest placesd-keeps-recents-and-named-favorites
  (placesd-test--type "M-x placesd-copy RET san SPC fransi RET M-x placesd-insert RET RET")
  (should (equal (buffer-string) placesd-test--city))
  (erase-buffer)
  (placesd-test--type "M-x placesd-add-favorite RET reykjavik RET Zzhome RET M-x placesd-insert RET zzho RET")
  (should (string-prefix-p "Reykjavík" (buffer-string)))
  (placesd-test--type "M-x placesd-remove-favorite RET zzho RET")
  (should (seq-empty-p (plist-get (placesd-server-request :listFavorites) :completions))))

(placesd-test--deftest placesd-completes-at-point
  (placesd-mode)
  (let ((placesd-form 'name))
    (placesd-test--type "To SPC @san SPC fransi M-x completion-at-point RET M-x switch-to-completions RET RET"))
  (should (equal (buffer-string) "To San Francisco")))

(placesd-test--deftest placesd-keeps-the-order-and-highlights-of-the-server
  (placesd-mode)
  (insert "(@sao pau")
  (let ((completion-styles '(flex))
        (titles (seq-map (lambda (place) (plist-get place :title))
                         (plist-get (placesd-server-complete "sao pau") :completions)))
        (offered (placesd-test--offered)))
    (should (= (length offered) (length titles)))
    (should (cl-every #'string-prefix-p titles offered))
    (should (eq (get-text-property 7 'face (car offered)) nil))
    (should (eq (get-text-property 6 'face (car offered)) 'placesd-match))))

(placesd-test--deftest placesd-leaves-ordinary-text-alone
  (dolist (text '("oslo" "bob@oslo" "meet @ oslo" "@oslo\nthen" "https://example.org/@oslo"))
    (erase-buffer)
    (insert text)
    (should-not (placesd-completion-at-point))))

(placesd-test--deftest placesd-survives-the-death-of-the-server
  (setq placesd-region "Portland, Maine")
  (let ((minibuffer-local-completion-map (copy-keymap minibuffer-local-completion-map)))
    (define-key minibuffer-local-completion-map [f5]
                (lambda () (interactive) (should (zerop (signal-process (get-process "placesd") 'kill)))))
    (placesd-test--type "M-x placesd-insert RET port <f5> lnd RET"))
  (should (string-prefix-p "Portland, Maine" (buffer-string))))

(defun placesd-test--complaint ()
  "Return the message with which inserting a place fails."
  (cadr (should-error (placesd-test--type "M-x placesd-insert RET qqqzzzxxx RET") :type 'user-error)))

(placesd-test--deftest placesd-names-what-is-wrong
  (should (string-match-p "no place for \"qqqzzzxxx\"" (placesd-test--complaint)))
  (let ((placesd-program "/no/such/placesd"))
    (should (string-match-p "Cannot find the program \"/no/such/placesd\".*placesd-program" (placesd-test--complaint))))
  (let ((placesd-arguments '("--index" "/no/such.places")))
    (should (string-match-p "stopped.*/no/such\\.places" (placesd-test--complaint))))
  (let ((placesd-region "qqqzzzxxx"))
    (should (string-match-p "placesd-region" (placesd-test--complaint))))
  (let ((placesd-limit 1000))
    (should (string-match-p "limit must be" (placesd-test--complaint)))))

(placesd-test--deftest placesd-works-beside-eglot
  (let ((eglot-server-programs '((text-mode . placesd-eglot-contact)))
        (eglot-sync-connect t)
        (eglot-connect-timeout 60)
        hover)
    (placesd-mode)
    (call-interactively #'eglot)
    (unwind-protect
        (let ((placesd-form 'geo))
          (placesd-test--type "@san SPC fransi M-x completion-at-point RET M-x switch-to-completions RET RET")
          (should (string-prefix-p "geo:37.7" (buffer-string)))
          ;; Eglot sends changes when Emacs is idle, which it never is in batch mode, or on saving.
          (save-buffer)
          (eglot-hover-eldoc-function (lambda (text &rest _) (setq hover text)))
          (should (string-match-p "San Francisco" (placesd-test--wait (lambda () hover)))))
      (ignore-errors (eglot-shutdown (eglot-current-server))))))

;;; placesd-test.el ends here
