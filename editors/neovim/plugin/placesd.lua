if vim.g.loaded_placesd then
  return
end
vim.g.loaded_placesd = true

if vim.fn.has("nvim-0.11.2") == 0 then
  vim.notify("placesd: this plugin needs Neovim 0.11.2 or later", vim.log.levels.ERROR)
  return
end

vim.api.nvim_create_user_command("Places", function(command)
  require("placesd").pick({ query = command.args })
end, { nargs = "*", desc = "Search for a place, and insert, yank or open it" })

vim.api.nvim_create_user_command("PlacesRegion", function(command)
  if command.bang then
    require("placesd").reset_region()
  else
    require("placesd").set_region(command.args ~= "" and command.args or nil)
  end
end, { nargs = "*", bang = true, desc = "Prefer places in and near this one" })
