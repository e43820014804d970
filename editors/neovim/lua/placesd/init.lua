local actions = require("placesd.actions")
local picker = require("placesd.picker")
local region = require("placesd.region")
local settings = require("placesd.settings")

local M = {}

--- Changes the settings. Optional.
---@param options? table See |placesd-settings|.
function M.setup(options)
  settings.change(options or {})
  require("placesd.server").stop()
  require("placesd.lsp").send_settings()
end

--- Opens the picker.
---@param options? { query?: string, on_choose?: fun(place: table) } Without `on_choose`, the place is inserted.
function M.pick(options)
  options = options or {}
  picker.open({
    title = "Places",
    query = options.query,
    actions = { choose = options.on_choose or actions.inserter(), yank = actions.yank, open = actions.open },
  })
end

--- Prefers places in and near another.
---@param name? string A place's name or "LAT,LON". Without it, the picker asks.
function M.set_region(name)
  if name then
    region.choose({ naturalLanguageQuery = name })
  else
    local function choose(place)
      region.choose({ completionId = place.id })
    end
    picker.open({ title = "Region", actions = { choose = choose } })
  end
end

--- Returns to the region of the settings.
M.reset_region = region.reset

return M
