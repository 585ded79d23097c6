-- Reads LaTeX with pandoc, and turns the marks of prelude.tex into figures, references, samples and placeholders.
local Scanner = require("latex_scanner")
local conditionals = require("latex_conditionals")
local formulas = require("latex_formulas")
local job = require("job")
local layout = require("layout")
local source = require("latex_source")
local word = require("words")

local max_broken_paragraphs = 5
local prelude = assert(io.open("prelude.tex")):read("a"):gsub("%%[^\n]*", "")

local function parse(text)
  return job.read_isolated(prelude .. Scanner.with_verbatim(text), "latex+raw_tex-auto_identifiers")
end

-- Splits the text at the blank lines that are outside of every group and environment.
local function split_paragraphs(text)
  local paragraphs, depth = { "" }, 0
  for line in text:gmatch("[^\n]*\n?") do
    local plain = line:gsub("\\[\\{}]", "")
    local function count(pattern) return select(2, plain:gsub(pattern, "")) end
    depth = math.max(0, depth + count("{") + count("\\begin%A") - count("}") - count("\\end%A"))
    paragraphs[#paragraphs] = paragraphs[#paragraphs] .. line
    if depth == 0 and not line:find("%S") then table.insert(paragraphs, "") end
  end
  return paragraphs
end

-- pandoc reads all or nothing. So each paragraph on which it stops is found by bisection, and is shown as written.
local function parse_around_errors(text)
  local blocks = parse(text)
  if blocks then return blocks end
  -- The paragraphs of a whole document can be read one by one only without its frame.
  text = text:gsub("\\end{document}.*", ""):gsub("\\begin{document}", "")
  text = text:gsub("\\documentclass%s*%b[]", "\\documentclass"):gsub("\\documentclass%s*%b{}", "")
  blocks = parse(text)
  if blocks then return blocks end
  local paragraphs = split_paragraphs(text)
  for _ = 1, max_broken_paragraphs do
    local good, bad = 0, #paragraphs
    while bad - good > 1 do
      local middle = math.floor((good + bad) / 2)
      if parse(table.concat(paragraphs, "", 1, middle)) then
        good = middle
      else
        bad = middle
      end
    end
    local broken = job.trim(paragraphs[bad])
    local words = broken:gsub("\\[%a@]+", "\\"):match("[^\\\n]*%w%w%w[^\\\n]*")
    job.report(
      "pandoc cannot read this paragraph, so it is shown as it is written; check its braces, its $ signs "
        .. "and its \\begin and \\end",
      words or broken:match("[^\n]*")
    )
    paragraphs[bad] = ("\\xjmark{broken}{}\\begin{verbatim}\n%s\n\\end{verbatim}\n\n"):format(
      Scanner.with_verbatim(broken):gsub("\\end{verbatim}", ""):gsub("%%\n", "\n")
    )
    blocks = parse(table.concat(paragraphs))
    if blocks then return blocks end
  end
  job.fail(("it has more than %d paragraphs that pandoc cannot read"):format(max_broken_paragraphs))
end

local commands_without_text = job.set([[bgroup egroup begingroup endgroup relax par hline cline toprule midrule
  bottomrule cmidrule renewcommand providecommand renewenvironment newtheorem newif def gdef edef global let
  DeclareMathOperator xspace - / @]])

local function unknown_latex(raw)
  local text = job.trim(raw.text:gsub("%%\n", " "):gsub("\\href{xj:%a+:([^{}]*)}", "%1"):gsub("%s+", " "))
  local name = text:match("^\\begin{[^}]*}") or text:match("^\\[%a@]+") or text
  if commands_without_text[name:sub(2)] then return {} end
  -- The judge has a better message for an unknown constant.
  if name ~= "\\constant" then
    job.report(
      name:find("^\\begin") and ("pandoc cannot read this %s, so it is shown as it is written"):format(name)
        or ("the command %s is unknown; define it with \\newcommand, or remove it"):format(name),
      name
    )
  end
  local placeholder = job.placeholder(pandoc.Code(text))
  if raw.tag == "RawBlock" then return pandoc.Para({ placeholder }) end
  return raw.text:find("%s$") and { placeholder, pandoc.Space() } or placeholder
end

local plain_inlines = job.set("Str Code Space SoftBreak")

-- In typewriter type, quotes and dashes stay as they were typed.
local function typewriter(content)
  local typed = { ["‘"] = "`", ["’"] = "'", ["“"] = '"', ["”"] = '"', ["–"] = "--", ["—"] = "---" }
  local is_plain = true
  local span = pandoc.Span(content, { class = "code" }):walk({
    Str = function(str) return pandoc.Str((str.text:gsub("\226\128.", typed):gsub("\u{a0}", " "))) end,
    Quoted = function(quoted)
      local mark = pandoc.Str(quoted.quotetype == "SingleQuote" and "'" or '"')
      return pandoc.Inlines({ mark }) .. quoted.content .. { mark }
    end,
  })
  span.content:walk({
    Inline = function(inline)
      local is_group = inline.tag == "Span" and #inline.classes == 0
      is_plain = is_plain and (is_group or plain_inlines[inline.tag])
    end,
  })
  return is_plain and pandoc.Code(pandoc.utils.stringify(span)) or span
end

local function add_example(example)
  table.insert(job.result.examples, example)
  return pandoc.Str("{{nextsample}}")
end

local function unavailable_file(name)
  table.insert(job.result.unavailable, name)
  return job.placeholder("the file " .. name)
end

-- What each kind of mark becomes, given its argument and its content.
local subtasks = 0
local marks = {
  word = function(english) return pandoc.Str(word(english)) end,
  problemtitle = function() return pandoc.Str(job.request.title) end,
  timelimit = function()
    if job.request.time_limit then return pandoc.Str(job.request.time_limit) end
    job.report("\\timelimit is not known here; state the time limit in the package", "\\timelimit")
    return job.placeholder("the time limit")
  end,
  text = function(_, content) return content end,
  texttt = function(_, content) return typewriter(content) end,
  phantom = function() return pandoc.Str("\u{2007}") end,
  newline = function() return pandoc.LineBreak() end,
  quad = function() return pandoc.Str("\u{2003}") end,
  char = function(code) return pandoc.Str(utf8.char(math.min(math.tointeger(tonumber(code)) or 63, 0xD7FF))) end,
  dingbat = function(code) return pandoc.Str(utf8.char(0x26E0 + (math.tointeger(tonumber(code)) or 0) % 256)) end,
  samples = function(name) return pandoc.Str("{{" .. name .. "}}") end,
  example = function(number) return add_example(source.examples[tonumber(number)]) end,
  examplefiles = function(names)
    local input, output = names:match("^(.-):(.*)$")
    return add_example({ input_file = job.trim(input), output_file = job.trim(output) })
  end,
  title = function(_, content)
    local function as_text(math) return pandoc.Str((math.text:gsub("[{}\\]", ""))) end
    job.result.title = job.trim(pandoc.utils.stringify(content:walk({ Math = as_text })))
    return {}
  end,
  subtask = function()
    subtasks = subtasks + 1
    return pandoc.Str(tostring(subtasks))
  end,
  drawing = function(name)
    job.report(
      ("a %s drawing cannot be shown; save it as a PDF or PNG file, and use \\includegraphics"):format(name),
      name == "tikz" and "\\tikz" or "\\begin{" .. name
    )
    return job.placeholder(name:find("tikz") and "a TikZ drawing" or "a drawing")
  end,
  environment = function(name)
    local advice = "define it with \\newenvironment"
    job.report(
      ("the environment '%s' is unknown, so its content is shown as plain text; %s"):format(name, advice),
      "\\begin{" .. name
    )
    return job.placeholder("the layout of " .. name)
  end,
  conditional = function(number)
    conditionals.report(number)
    return job.placeholder("a conditional text")
  end,
  broken = function() return job.placeholder("the layout of this LaTeX") end,
  file = unavailable_file,
  toomany = function(name)
    job.report("too many files are included; does a file include itself?", name)
    return job.placeholder("the file " .. name)
  end,
}

local function replace_mark(link)
  local kind, argument = layout.mark(link)
  return marks[kind] and marks[kind](argument, link.content)
end

local function replace_listing(paragraph)
  local kind, name = layout.mark(paragraph.content[1])
  if kind ~= "listing" then return nil end
  local text = job.included_text(name)
  return text and pandoc.CodeBlock((text:gsub("\n$", ""))) or pandoc.Para({ unavailable_file(name) })
end

-- \color and \tt hold until their group ends.
local function apply_declarations(inlines)
  for i = #inlines, 1, -1 do
    local kind, argument = layout.mark(inlines[i])
    if kind == "color" or kind == "tt" then
      local rest = pandoc.Inlines({})
      while #inlines > i do
        rest:insert(1, inlines:remove())
      end
      inlines[i] = kind == "tt" and typewriter(rest) or layout.coloured(rest, argument)
    end
  end
  return inlines
end

-- Russian typography, which Polygon uses in every language.
local function polygon_punctuation(str)
  return pandoc.Str((str.text:gsub("<<", "«"):gsub(">>", "»"):gsub("”—", "—")))
end

local latex = {}

-- `text` is a result of source.prepare().
function latex.read_prepared(text)
  if #job.result.wanted > 0 then return pandoc.Blocks({}) end
  local blocks = layout.number_captions(layout.make_blocks(parse_around_errors(text)))
  blocks = blocks:walk({ Math = formulas.restore, RawInline = unknown_latex, RawBlock = unknown_latex })
  blocks =
    layout.resolve_references(blocks):walk({ Link = replace_mark, Para = replace_listing, Plain = replace_listing })
  blocks = blocks:walk({ Inlines = apply_declarations })
  if job.request.kind == "polygon" or job.request.language == "ru" then
    blocks = blocks:walk({ Str = polygon_punctuation })
  end
  return layout.arrange(blocks)
end

function latex.read(text) return latex.read_prepared(source.prepare("", text)) end

return latex
