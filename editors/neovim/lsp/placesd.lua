return require("placesd.lsp").config
