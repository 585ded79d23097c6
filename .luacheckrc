-- The Lua files are a filter for pandoc, which provides these names and calls the function Pandoc.
std = "lua53"
read_globals = {"pandoc", "PANDOC_VERSION"}
globals = {"Pandoc"}
