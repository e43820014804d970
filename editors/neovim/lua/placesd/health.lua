local server = require("placesd.server")
local settings = require("placesd.settings")

local M = {}

local function ask(method)
  local answer
  server.request(method, nil, function(problem, result)
    answer = { result = result, problem = problem }
  end)
  vim.wait(10000, function()
    return answer ~= nil
  end)
  if not answer or answer.problem then
    vim.health.error(answer and answer.problem or "the server did not answer within 10 seconds")
  end
  return answer and answer.result
end

function M.check()
  vim.health.start("placesd")
  local command, problem = settings.command()
  if not command then
    return vim.health.error(problem)
  end
  vim.health.ok("command: " .. table.concat(command, " "))

  local data = ask("listDatasets")
  if not data then
    return
  elseif #data.datasets == 0 then
    vim.health.warn("there is no data", "Run `placesd download PLACE`.")
  end
  for _, dataset in ipairs(data.datasets) do
    vim.health.ok(("dataset %s: %d places"):format(dataset.name, dataset.placeCount))
  end

  if vim.lsp.is_enabled("placesd") then
    vim.health.ok("the language server is enabled for " .. table.concat(vim.lsp.config.placesd.filetypes, ", "))
  else
    vim.health.info('The language server is off. For completion in prose, call vim.lsp.enable("placesd").')
  end
end

return M
