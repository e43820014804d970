-- placesd as a language server: `@place` completion and hover in prose.
local settings = require("placesd.settings")

local M = {}

local most_restarts_a_minute = 3
local recent_restarts = 0

local function server_settings()
  local current, chosen = settings.current, require("placesd.region").chosen
  return {
    trigger = current.trigger,
    insert = current.insert,
    language = current.language,
    limit = current.limit,
    region = chosen and chosen.region or current.region or "",
  }
end

function M.send_settings()
  for _, client in ipairs(vim.lsp.get_clients({ name = "placesd" })) do
    client:notify("workspace/didChangeConfiguration", { settings = { placesd = server_settings() } })
  end
end

local function wants_menu()
  if settings.current.autocomplete ~= nil then
    return settings.current.autocomplete
  end
  return not (package.loaded["cmp"] or package.loaded["blink.cmp"] or package.loaded["mini.completion"])
end

--- Neovim would hide rows that do not begin with what was typed, and 0.11 would insert only a row's first word.
--- It also passes other servers' items through this.
local function menu_item(item)
  local is_reference = item.kind == vim.lsp.protocol.CompletionItemKind.Reference and item.textEdit
  local is_place = is_reference and vim.startswith(item.filterText or "", settings.current.trigger)
  return is_place and { word = item.textEdit.newText, equal = 1, kind = "" } or {}
end

local function enable_completion(client, buffer)
  vim.lsp.completion.enable(true, client.id, buffer, { convert = menu_item })
  -- Neovim 0.11 would go on waiting for a dead client's rows.
  vim.api.nvim_create_autocmd("LspDetach", {
    buffer = buffer,
    callback = function(event)
      if event.data.client_id == client.id then
        vim.lsp.completion.enable(false, client.id, buffer)
        return true
      end
    end,
  })
end

--- Neovim's `autotrigger` asks again only while its menu is open, and a bare trigger may have no rows.
local function complete_while_typing(client, buffer)
  -- Otherwise the first row would replace what is being typed.
  vim.api.nvim_buf_call(buffer, function()
    vim.bo.completeopt = vim.o.completeopt
    vim.cmd("setlocal completeopt+=menuone completeopt+=noselect")
  end)
  local asked
  vim.api.nvim_create_autocmd({ "TextChangedI", "TextChangedP" }, {
    group = vim.api.nvim_create_augroup("placesd.lsp." .. buffer, {}),
    buffer = buffer,
    callback = function()
      local menu = vim.fn.complete_info({ "mode", "selected" })
      if menu.selected >= 0 or menu.mode ~= "" and menu.mode ~= "eval" then
        return
      end
      local typed = vim.api.nvim_get_current_line():sub(1, vim.fn.col(".") - 1)
      if typed ~= asked and typed:find(settings.current.trigger, 1, true) and not client:is_stopped() then
        vim.lsp.completion.get()
      end
      asked = typed
    end,
  })
end

local function restart()
  if not vim.lsp.is_enabled("placesd") or vim.v.exiting ~= vim.NIL then
    return
  elseif recent_restarts >= most_restarts_a_minute then
    return vim.notify("placesd: the language server keeps stopping. See :checkhealth placesd", vim.log.levels.ERROR)
  end
  recent_restarts = recent_restarts + 1
  vim.defer_fn(function()
    recent_restarts = recent_restarts - 1
  end, 60000)
  vim.lsp.enable("placesd")
end

---@type vim.lsp.Config
M.config = {
  filetypes = { "markdown", "text", "gitcommit", "mail", "org", "rst", "asciidoc", "typst" },
  cmd = function(dispatchers)
    return vim.lsp.rpc.start(assert(settings.command()), dispatchers)
  end,
  -- One server does for every folder. None is started unless `start` is called.
  root_dir = function(_, start)
    local command, problem = settings.command()
    if command then
      start(nil)
    else
      vim.notify_once("placesd: " .. problem, vim.log.levels.ERROR)
    end
  end,
  before_init = function(params)
    params.initializationOptions = server_settings()
  end,
  on_attach = function(client, buffer)
    enable_completion(client, buffer)
    if wants_menu() then
      complete_while_typing(client, buffer)
    end
  end,
  on_exit = function(status, signal)
    local was_asked_to_stop = status == 0 and (signal == 0 or signal == vim.uv.constants.SIGTERM)
    if not was_asked_to_stop then
      -- Neovim forgets the dead client in a callback that it schedules after this one.
      vim.schedule(vim.schedule_wrap(restart))
    end
  end,
}

return M
