-- The request from the judge, the result for it, and the helpers that the other files share.
local job = {}

-- pandoc: the program's path.  kind: markdown, html, latex or polygon.  language: a code.  text: the main file.
-- is_editorial: false for a statement.
-- title, time_limit: the problem's; the limit is in seconds, and may be absent.
-- files: the text of each included file, by the name that the document gives it; false if it cannot be included.
job.request = require("request")

job.result = {
  failure = "", -- why nothing could be converted
  title = "",
  wanted = {}, -- included files that the request lacks; the judge adds them and converts again
  sources = {}, -- {name, text}: each file without its comments, with each line in its place
  -- {message, clue}: what was not rendered. The clue is a piece of a source, to find its line. A problem may also have
  -- the name of its `source` and its `offset` there.
  problems = {},
  unavailable = {}, -- included files that are false in the request, and that the document really uses
  examples = {}, -- {input, output} or {input_file, output_file}, for each {{nextsample}} that stands for one
  figure_folders = {}, -- from \graphicspath
}

function job.set(words)
  local set = {}
  for word in words:gmatch("%S+") do
    set[word] = true
  end
  return set
end

function job.trim(text) return text:match("^%s*(.*%S)") or "" end

-- Gives up. The message follows the word "because".
function job.fail(message) error({ failure = message }) end

function job.report(message, clue) table.insert(job.result.problems, { message = message, clue = clue }) end

-- What stands in the text for something that could not be rendered. `what` is a string or an inline element.
function job.placeholder(what)
  local shown = type(what) == "string" and pandoc.Str(what) or what
  return pandoc.Span({ pandoc.Str("[not shown:"), pandoc.Space(), shown, pandoc.Str("]") }, { class = "placeholder" })
end

function job.included_text(name)
  local text = job.request.files[name]
  if text == nil then table.insert(job.result.wanted, name) end
  return text
end

-- The LaTeX and HTML readers open the files that a document names, so they run as another pandoc that can open none.
-- Returns the blocks, or nil and pandoc's message.
function job.read_isolated(text, format)
  local arguments = { "-c", '"$0" --sandbox --quiet --from="$1" --to=json 2>errors.txt', job.request.pandoc, format }
  local succeeded, output = pcall(pandoc.pipe, "/bin/sh", arguments, text)
  if succeeded then return pandoc.read(output, "json").blocks end
  local file = assert(io.open("errors.txt"))
  local message = file:read("a")
  file:close()
  return nil, message
end

return job
