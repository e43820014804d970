-- Where the user is looking: the place given to :PlacesRegion, else that of the settings.
local server = require("placesd.server")
local settings = require("placesd.settings")

local M = {}

--- The map item that :PlacesRegion chose.
M.chosen = nil

local function find(params, done)
  server.request("search", vim.tbl_extend("error", params, { limit = 1 }), function(problem, response)
    local item = response and response.mapItems[1]
    if item then
      done(nil, item)
    else
      done(problem or ("found no place called %q for the region"):format(params.naturalLanguageQuery))
    end
  end)
end

--- Gives the region's map item, or nil when it is left to the server's own settings.
---@param done fun(problem: string?, item: table?)
function M.get(done)
  local name = settings.current.region
  if M.chosen or not name or name == "" then
    done(nil, M.chosen)
  else
    find({ naturalLanguageQuery = name }, done)
  end
end

local function set(item, message)
  M.chosen = item
  require("placesd.lsp").send_settings()
  vim.notify("placesd: " .. message)
end

---@param params table The protocol's `SearchParams`.
function M.choose(params)
  find(params, function(problem, item)
    if problem then
      vim.notify("placesd: " .. problem, vim.log.levels.ERROR)
    else
      set(item, "searching near " .. require("placesd.place").from_map_item(item).insertText)
    end
  end)
end

function M.reset()
  set(nil, "the region is that of the settings again")
end

return M
