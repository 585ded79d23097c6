-- Reads Markdown that has raw HTML, raw LaTeX, footnotes or front matter, and reads HTML.
local job = require("job")
local latex = require("latex")
local latex_source = require("latex_source")

local commonmark = "commonmark+pipe_tables+tex_math_dollars+footnotes+strikeout"
local pandoc_markdown = "markdown-citations-smart-auto_identifiers-yaml_metadata_block-native_divs-native_spans"

-- Any other tag is text, such as vector<int> or <script>.
local html_tags = job.set([[a b big blockquote br caption center code col colgroup dd del details div dl dt em
  figcaption figure font h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p pre s samp section small span strike strong sub
  summary sup table tbody td tfoot th thead tr tt u ul var]])

local markdown = {}

local function line_ends(text) return (text:gsub("[^\n]", "")) end

-- Calls `replace` with each comment that is not in code. As in CommonMark, one that starts a line needs no end.
local function replace_comments(text, replace)
  local count, in_code = 0, {}
  local numbered = text:gsub("<!%-%-", function()
    count = count + 1
    return "<!--xj" .. count .. "j"
  end)
  local function note(code)
    for number in code.text:gmatch("<!%-%-xj(%d+)j") do
      in_code[tonumber(number)] = true
    end
  end
  if count > 0 then pandoc.read(numbered, commonmark):walk({ Code = note, CodeBlock = note }) end
  local parts, copied, number = {}, 1, 0
  for start in text:gmatch("()<!%-%-") do
    number = number + 1
    local indentation = ("\n" .. text:sub(math.max(copied - 1, start - 80, 1), start - 1)):match("\n([ \t]*)$")
    local _, last = text:find("-->", start + 2, true)
    if start >= copied and not in_code[number] and text:sub(start - 1, start - 1) ~= "\\" and (last or indentation) then
      last = last or #text
      -- An empty line in its place would end a table or a paragraph.
      local line_end = indentation and text:match("^[ \t]*\n()", last + 1)
      local from, to = line_end and start - #indentation or start, line_end or last + 1
      table.insert(parts, text:sub(copied, from - 1) .. replace(text:sub(from, to - 1)))
      copied = to
    end
  end
  return table.concat(parts) .. text:sub(copied)
end

-- Returns the front matter and the rest.
local function split_front_matter(text)
  local front, rest = text:match("^(%-%-%-[ \t]*\n[%w_-]+:.-\n[-.][-.][-.][ \t]*\n)(.*)$")
  return front or "", rest or text
end

local function style_value(element, name)
  return (";" .. (element.attributes.style or "")):match(";%s*" .. name .. "%s*:%s*([^;]*)")
end

-- Of the attributes in HTML, only centring and the sizes of images are kept.
local function keep_known_attributes(blocks)
  return blocks:walk({
    Div = function(div)
      local is_centred = (div.attributes.align or style_value(div, "text%-align")) == "center"
      return is_centred and pandoc.Div(div.content, { class = "center" }) or div.content
    end,
    Span = function(span) return span.classes[1] ~= "placeholder" and span.content or nil end,
    Image = function(image)
      for _, size in ipairs({ "width", "height" }) do
        image.attributes[size] = image.attributes[size] or style_value(image, size)
      end
      return image
    end,
    RawInline = function() return {} end,
    RawBlock = function() return {} end,
  })
end

local function parse_html(html, extensions)
  html = html:gsub("<[cC][eE][nN][tT][eE][rR]>", '<div align="center">'):gsub("</[cC][eE][nN][tT][eE][rR]>", "</div>")
  html = html:gsub('<p align="center">(.-)</p>', '<div align="center">%1</div>')
  return keep_known_attributes(assert(job.read_isolated(html, "html-auto_identifiers" .. extensions)))
end

function markdown.read_html(html)
  return parse_html(html:gsub("%$%$%$", "$"), "+tex_math_dollars+tex_math_single_backslash")
end

local function formula_html(tex, is_display)
  return ('<script type="math/tex%s">%s</script>'):format(is_display and "; mode=display" or "", tex:gsub("<", "< "))
end

-- Raw HTML comes in pieces, such as a lone <td>, so the whole document is written as HTML and read again.
local function resolve_raw_html(blocks)
  local has_html = false
  local function check_tags(raw)
    has_html = true
    raw.text = raw.text
      :gsub("<style.-</style>", "")
      :gsub("<(/?(%a*%d?))", function(start, tag) return not html_tags[tag:lower()] and "&lt;" .. start or nil end)
      :gsub(
        "(%$%$?)([^$\n]+)%1",
        function(dollars, tex)
          return formula_html(tex:gsub("&lt;", "<"):gsub("&gt;", ">"):gsub("&amp;", "&"), #dollars == 2)
        end
      )
    return raw
  end
  local checked = blocks:walk({ RawInline = check_tags, RawBlock = check_tags })
  if not has_html then return blocks end
  checked = checked:walk({
    Math = function(math) return pandoc.RawInline("html", formula_html(math.text, math.mathtype == "DisplayMath")) end,
    CodeBlock = function(code) return pandoc.CodeBlock(code.text) end,
  })
  -- Footnotes would come back as links.
  local notes = {}
  checked = checked:walk({
    Note = function(note)
      table.insert(notes, note)
      return pandoc.Link({}, "xj:note:" .. #notes)
    end,
  })
  for i, note in ipairs(notes) do
    checked:insert(pandoc.BlockQuote({ pandoc.Para({ pandoc.Str("xj:note:" .. i) }) } .. note.content))
  end
  local result = parse_html(pandoc.write(pandoc.Pandoc(checked), "html", { wrap_text = "none" }), "")
  return result
    :walk({
      BlockQuote = function(quote)
        local number = tonumber(pandoc.utils.stringify(quote.content[1] or ""):match("^xj:note:(%d+)$") or "")
        if not notes[number] then return nil end
        quote.content:remove(1)
        notes[number] = pandoc.Note(quote.content)
        return {}
      end,
    })
    :walk({ Link = function(link) return notes[tonumber(link.target:match("^xj:note:(%d+)$") or "")] end })
end

-- All the pieces of LaTeX are read in one run, with a rule after each.
local function resolve_raw_latex(blocks)
  local pieces = {}
  local function collect(raw)
    if raw.format == "tex" then table.insert(pieces, latex_source.prepare("", raw.text) .. "\n\nxj:piece\n\n") end
  end
  blocks:walk({ RawInline = collect, RawBlock = collect })
  local converted = { pandoc.Blocks({}) }
  for _, block in ipairs(latex.read_prepared(table.concat(pieces))) do
    local ends_piece = pandoc.utils.stringify(block) == "xj:piece"
    if ends_piece then
      table.insert(converted, pandoc.Blocks({}))
    else
      converted[#converted]:insert(block)
    end
  end
  local function replace(raw)
    if raw.format ~= "tex" then return nil end
    local piece = table.remove(converted, 1) or {}
    return raw.tag == "RawBlock" and piece or pandoc.utils.blocks_to_inlines(piece)
  end
  return blocks:walk({ RawInline = replace, RawBlock = replace })
end

-- A line that starts with a LaTeX command shows that the text was written for pandoc's own Markdown.
local function has_raw_latex(blocks)
  local found = false
  blocks:walk({
    Para = function(paragraph)
      local first = paragraph.content[1]
      found = found or (first and first.tag == "Str" and first.text:find("^\\%a%a%a"))
    end,
  })
  return found
end

function markdown.read(text)
  local front, rest = split_front_matter(text)
  job.result.title = job.trim(front:match("\ntitle:([^\n]*)") or ""):gsub("^([\"'])(.*)%1$", "%2")
  table.insert(job.result.sources, { name = "", text = line_ends(front) .. replace_comments(rest, line_ends) })
  rest = replace_comments(rest, function() return "" end)
  job.result.own_markdown = front .. rest
  rest = ("\n" .. rest):gsub("\n[ \t]*({{%a+samples?}})[ \t]*%f[\n]", "\n\n%1\n")
  local blocks = pandoc.read(rest, commonmark).blocks
  if not has_raw_latex(blocks) then return resolve_raw_html(blocks) end
  blocks = assert(job.read_isolated(rest, pandoc_markdown .. "-implicit_figures"))
  blocks = blocks:walk({ Div = function(div) return div.content end, Span = function(span) return span.content end })
  return resolve_raw_html(resolve_raw_latex(blocks))
end

return markdown
