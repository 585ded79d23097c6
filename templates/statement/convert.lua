-- The pandoc filter that converts one statement or editorial. judge/statement/pandoc.cpp runs it in the sandbox, with
-- the files of this folder and request.lua, and reads result.json. It works with pandoc 2.17 and 3.
--
--   latex_scanner.lua -> latex_source.lua -> pandoc, with prelude.tex -> latex.lua, layout.lua -> writers.lua
--                                                                          markdown.lua -> writers.lua
local job = require("job")
local latex = require("latex")
local markdown = require("markdown")
local writers = require("writers")

local function to_json(value)
  if type(value) == "string" then
    return '"' .. value:gsub('[\0-\31"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"'
  end
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  if next(value) == nil or value[1] ~= nil then
    for _, item in ipairs(value) do
      table.insert(parts, to_json(item))
    end
    return "[" .. table.concat(parts, ",") .. "]"
  end
  for key, item in pairs(value) do
    table.insert(parts, to_json(key) .. ":" .. to_json(item))
  end
  return "{" .. table.concat(parts, ",") .. "}"
end

local function convert()
  local readers = { markdown = markdown.read, html = markdown.read_html, latex = latex.read, polygon = latex.read }
  local blocks = readers[job.request.kind](job.request.text)
  if #job.result.wanted == 0 then
    blocks = writers.normalize(blocks)
    job.result.markdown = writers.markdown(blocks)
    job.result.html = writers.html(blocks)
    job.result.latex = writers.latex(blocks)
  end
end

function Pandoc()
  local succeeded, reason = pcall(convert)
  if not succeeded then
    local is_foreseen = type(reason) == "table" and reason.failure
    job.result.failure = is_foreseen and reason.failure or "pandoc failed: " .. tostring(reason):match("[^\n]*")
  end
  local file = assert(io.open("result.json", "w"))
  assert(file:write(to_json(job.result)))
  assert(file:close())
end
