-- What can be done with a chosen place. Each action takes the place, and its text in the chosen form.
local place = require("placesd.place")

local M = {}

local function warn(message)
  vim.notify("placesd: " .. message, vim.log.levels.WARN)
end

local function copy(text)
  vim.fn.setreg('"', text, "c")
  if vim.o.clipboard:find("unnamed") then
    vim.fn.setreg(vim.o.clipboard:find("unnamedplus") and "+" or "*", text, "c")
  end
end

--- An action that inserts where the cursor is now: at it in Insert mode, which then goes on, else after it, like `p`.
function M.inserter()
  local is_inserting = vim.fn.mode() == "i"
  local buffer = vim.api.nvim_get_current_buf()
  local row, column = unpack(vim.api.nvim_win_get_cursor(0))
  if not is_inserting then
    column = column + #vim.fn.matchstr(vim.api.nvim_get_current_line(), ".", column)
  end
  return function(_, text)
    if not pcall(vim.api.nvim_buf_set_text, buffer, row - 1, column, row - 1, column, { text }) then
      copy(text)
      return warn("this buffer cannot be changed, so the place was yanked")
    end
    if vim.api.nvim_get_current_buf() == buffer then
      vim.api.nvim_win_set_cursor(0, { row, column + #text - (is_inserting and 0 or 1) })
    end
  end
end

function M.yank(_, text)
  copy(text)
  vim.notify("Yanked " .. text)
end

function M.open(chosen)
  if not chosen.coordinate then
    return warn(chosen.title .. " has no coordinate")
  end
  local _, problem = vim.ui.open(place.url(chosen))
  if problem then
    warn(problem)
  end
end

return M
