-- Writes the document as HTML for pages, as Markdown for terminals and exports, and as LaTeX for exports. The judge
-- checks every tag of the HTML afterwards. judge/statement/statement.hpp describes its markup.
local job = require("job")
local layout = require("layout")

local writers = {}

local pixels_in_text_width = 604

local function write(blocks, format) return pandoc.write(pandoc.Pandoc(blocks), format, { wrap_text = "none" }) end

local function enclose(format, before, blocks, after)
  return pandoc.Blocks({ pandoc.RawBlock(format, before) }) .. blocks .. { pandoc.RawBlock(format, after) }
end

local function enclose_inline(format, before, inlines, after)
  return pandoc.Inlines({ pandoc.RawInline(format, before) }) .. inlines .. { pandoc.RawInline(format, after) }
end

local function is_caption(div) return (div.classes[1] or ""):find("caption$") end

local function percent_decoded(text)
  return (text:gsub("%%(%x%x)", function(code) return string.char(tonumber(code, 16)) end))
end

-- The name is percent-encoded, so it is the same in every format. A width is a percentage, and a height is in pixels.
local function normalize_image(image)
  local function size(name)
    local length = image.attributes[name] or ""
    return layout.fraction(tonumber(length) and length .. "px" or length)
  end
  local width, height = size("width"), size("height")
  local name = job.trim(percent_decoded(image.src))
  if not name:find("^data:") then
    name = name:gsub('[{}"]', ""):gsub("[^%w._/:-]", function(c) return ("%%%02X"):format(c:byte()) end)
  end
  local description = pandoc.utils.stringify(image.caption) ~= "image" and image.caption or {}
  return pandoc.Image(description, name, "", {
    width = width and layout.percent(width),
    height = not width and height and ("%.0f"):format(height * pixels_in_text_width) or nil,
  })
end

local function trim_breaks(block)
  local content = block.content
  local function is_space(inline) return inline and (inline.tag == "Space" or inline.tag:find("Break$")) end
  while is_space(content[#content]) do
    content:remove()
  end
  while is_space(content[1]) do
    content:remove(1)
  end
  return #content > 0 and pandoc[block.tag](content) or {}
end

-- Makes the readers' results alike. The first level of headings is left for the title.
function writers.normalize(blocks)
  local top = 6
  blocks:walk({ Header = function(header) top = math.min(top, header.level) end })
  local shift = job.request.kind ~= "markdown" and 2 - top or 0
  return blocks:walk({
    Image = normalize_image,
    Math = function(math)
      local line = job.trim(math.text:gsub("%s*\n%s*", " "))
      -- The space of a final "\ " has been trimmed.
      return pandoc.Math(math.mathtype, #line:match("\\*$") % 2 == 1 and line .. " {}" or line)
    end,
    Code = function(code) return code.text ~= "" and pandoc.Code(code.text) or {} end,
    CodeBlock = function(code) return pandoc.CodeBlock(code.text) end,
    Header = function(header) return pandoc.Header(math.min(6, header.level + shift), header.content) end,
    Para = trim_breaks,
    Plain = trim_breaks,
    Figure = function(figure)
      local caption = pandoc.Div(figure.caption.long, { class = "caption" })
      return pandoc.Div(figure.content .. { caption }, { class = "figure" })
    end,
  })
end

-- Footnotes are numbered here and put at the end, so that no page needs links within itself.
local function with_footnotes(blocks, make_mark)
  local notes = pandoc.Blocks({})
  blocks = blocks:walk({
    Note = function(note)
      local mark = make_mark(tostring(#notes + 1))
      notes:insert(
        pandoc.Para(pandoc.Inlines({ mark, pandoc.Space() }) .. pandoc.utils.blocks_to_inlines(note.content))
      )
      return mark
    end,
  })
  return #notes > 0 and blocks .. { pandoc.Div(notes, { class = "footnotes" }) } or blocks
end

-- Each row is a list of cells, and each cell is one line in `format`. Empty cells follow one that spans others.
local function table_rows(element, format)
  local rows, covered = {}, {}
  local all = pandoc.List(element.head.rows)
  for _, body in ipairs(element.bodies) do
    all = all .. body.head .. body.body
  end
  for y, row in ipairs(all .. element.foot.rows) do
    local cells, x = {}, 1
    for _, cell in ipairs(row.cells) do
      while (covered[x] or 0) >= y do
        x = x + 1
      end
      local inlines = pandoc.utils.blocks_to_inlines(cell.contents, { pandoc.Space() })
      inlines = pandoc.Inlines(inlines):walk({ LineBreak = function() return pandoc.Space() end })
      cells[x] = job.trim(write({ pandoc.Plain(inlines) }, format):gsub("\n", " "))
      for _ = 1, cell.col_span do
        covered[x], x = y + cell.row_span - 1, x + 1
      end
    end
    for column = 1, #element.colspecs do
      cells[column] = cells[column] or ""
    end
    table.insert(rows, cells)
  end
  return rows
end

local function html_div(div)
  local class, fraction = div.classes[1], tonumber(div.attributes.fraction or "")
  if #div.content == 0 and class ~= "box" then return {} end
  if is_caption(div) then return enclose("html", "<figcaption>", div.content, "</figcaption>") end
  if class == "figure" or class == "table" then return enclose("html", "<figure>", div.content, "</figure>") end
  if class == "illustration" or class == "wrapfigure" then
    local content = div.content:walk({ Image = function(image) return pandoc.Image(image.caption, image.src) end })
    local tenths = math.max(2, math.min(6, math.floor(10 * (fraction or 0.3) + 0.5)))
    return enclose("html", ('<figure class="illustration tenths-%d">'):format(tenths), content, "</figure>")
  end
  if class == "columns" then
    local cells = pandoc.Blocks({})
    for _, box in ipairs(div.content) do
      local width = layout.percent(tonumber(box.attributes and box.attributes.fraction or "") or 0.3)
      cells:extend(enclose("html", ('<td width="%s">'):format(width), box.content, "</td>"))
    end
    return enclose("html", '<table class="columns"><tr>', cells, "</tr></table>")
  end
  if class == "box" or class == "subfigure" then return nil end
  return (class == "center" or class == "footnotes") and pandoc.Div(div.content, { class = class }) or div.content
end

function writers.html(blocks)
  local function escape(text)
    return (text:gsub('[<>&"]', { ["<"] = "&lt;", [">"] = "&gt;", ["&"] = "&amp;", ['"'] = "&quot;" }))
  end
  blocks = with_footnotes(blocks, function(number) return pandoc.Superscript({ pandoc.Str(number) }) end)
  return write(
    blocks:walk({
      Math = function(math)
        local start = math.mathtype == "DisplayMath" and '<x-equation type="display">' or "<x-equation>"
        return pandoc.RawInline("html", start .. escape(math.text) .. "</x-equation>")
      end,
      Image = function(image)
        local html = ('<img src="%s" alt="%s"'):format(escape(image.src), escape(pandoc.utils.stringify(image.caption)))
        for name, value in pairs(image.attributes) do
          html = html .. (' %s="%s"'):format(name, value)
        end
        return pandoc.RawInline("html", html .. ">")
      end,
      Div = html_div,
    }),
    "html"
  )
end

-- Newer versions of md4c take a dollar sign beside a letter for text, as in $i$th. A hair space keeps them apart.
local function markdown_formulas(inlines)
  local letter = "[%w\195-\225\227-\244][\128-\191]*"
  local function gap(other, pattern)
    local touches = other and (other.tag == "Math" or other.tag == "Str" and other.text:find(pattern))
    return touches and "\u{200a}" or ""
  end
  for i, inline in ipairs(inlines) do
    if inline.tag == "Math" then
      local dollars = inline.mathtype == "DisplayMath" and "$$" or "$"
      local before, after = gap(inlines[i - 1], letter .. "$"), gap(inlines[i + 1], "^" .. letter)
      inlines[i] = pandoc.RawInline("markdown", before .. dollars .. inline.text .. dollars .. after)
    end
  end
  return inlines
end

local function markdown_cell(text)
  local function without_bars(tex) return (tex:gsub("\\?|", { ["|"] = "\\vert ", ["\\|"] = "\\Vert " })) end
  return (text:gsub("%b$$", without_bars):gsub("\\?|", "\\|"))
end

local function markdown_rule(columns)
  local rule = "|"
  for _, column in ipairs(columns) do
    rule = rule .. (({ AlignCenter = ":-:", AlignRight = "--:" })[column[1]] or "---") .. "|"
  end
  return rule
end

function writers.markdown(blocks)
  local format = "commonmark-raw_html+tex_math_dollars+strikeout"
  local function content(element) return element.content end
  blocks = with_footnotes(blocks, function(number) return pandoc.Str("[" .. number .. "]") end)
    :walk({
      Inlines = markdown_formulas,
    })
    :walk({
      Image = function(image)
        local description = #image.caption > 0 and pandoc.utils.stringify(image.caption)
          or percent_decoded(image.src:match("^[%w%%._/-]*"))
        return pandoc.RawInline("markdown", ("![%s](%s)"):format(description:gsub("[][\\$`*<]", ""), image.src))
      end,
      Span = content,
      SmallCaps = content,
      Div = function(div)
        return div.content:map(function(block) return block.tag == "Plain" and pandoc.Para(block.content) or block end)
      end,
      Underline = function(underline) return pandoc.Emph(underline.content) end,
      CodeBlock = function(code) return pandoc.CodeBlock(code.text, { class = "text" }) end,
      Table = function(element)
        local lines = {}
        for i, cells in ipairs(table_rows(element, format)) do
          for x, cell in ipairs(cells) do
            cells[x] = markdown_cell(cell)
          end
          table.insert(lines, "| " .. table.concat(cells, " | ") .. " |")
          if i == 1 then table.insert(lines, markdown_rule(element.colspecs)) end
        end
        return pandoc.Blocks({ pandoc.RawBlock("markdown", table.concat(lines, "\n") .. "\n") }) .. element.caption.long
      end,
    })
  return (write(blocks, format):gsub("\n&nbsp;\n", "\n"))
end

local function latex_table(element)
  local text = "\\begin{tabular}{|"
  for _, column in ipairs(element.colspecs) do
    text = text .. (({ AlignCenter = "c", AlignRight = "r" })[column[1]] or "l") .. "|"
  end
  text = text .. "}\n\\hline\n"
  for _, cells in ipairs(table_rows(element, "latex")) do
    text = text .. table.concat(cells, " & ") .. " \\\\ \\hline\n"
  end
  return pandoc.Blocks({ pandoc.RawBlock("latex", text .. "\\end{tabular}") }) .. element.caption.long
end

-- Commands of KaTeX that LaTeX lacks, or has only with a package that problemtools does not load.
local standard_commands = {}
for name, standard in
  ([[lt < gt > N \mathbb{N} Z \mathbb{Z} R \mathbb{R} infin \infty isin \in empty \emptyset exist \exists plusmn \pm
    sdot \cdot sub \subset sube \subseteq supe \supseteq larr \leftarrow rarr \rightarrow harr \leftrightarrow
    Larr \Leftarrow Rarr \Rightarrow Harr \Leftrightarrow bold \mathbf bm \boldsymbol mathscr \mathcal coloneqq :=
    argmax \operatorname*{arg\,max} argmin \operatorname*{arg\,min}]]):gmatch("(%S+)%s+(%S+)")
do
  standard_commands[name] = standard
end
local display_environments = job.set("equation align alignat gather")

local function latex_formula(math)
  local tex = math.text:gsub("\\(\\?%a*)", standard_commands)
  if math.mathtype ~= "DisplayMath" then return "$" .. tex .. "$" end
  return display_environments[tex:match("^\\begin{(%a+)%*?}") or ""] and tex or "\\[" .. tex .. "\\]"
end

-- Only commands that every version of problemtools and of BAPCtools has are used.
function writers.latex(blocks)
  local function raw(text) return pandoc.RawInline("latex", text) end
  local top = 6
  blocks:walk({ Header = function(header) top = math.min(top, header.level) end })
  blocks = blocks:walk({
    Math = function(math) return raw(latex_formula(math)) end,
    Image = function(image)
      local width = layout.fraction(image.attributes.width) or 0.6
      return raw(("\\includegraphics[width=%.2f\\textwidth]{%s}"):format(width, image.src))
    end,
    Span = function(span)
      return span.classes[1] == "code" and enclose_inline("latex", "\\texttt{", span.content, "}") or span.content
    end,
    Strikeout = function(text) return enclose_inline("latex", "\\sout{", text.content, "}") end,
    Underline = function(text) return enclose_inline("latex", "\\underline{", text.content, "}") end,
    Header = function(header)
      local command = header.level == top and "\\section*{" or "\\subsection*{"
      return pandoc.Para(enclose_inline("latex", command, header.content, "}"))
    end,
    Div = function(div)
      local is_centred = job.set("center figure table illustration wrapfigure")[div.classes[1] or ""]
      return is_centred and enclose("latex", "\\begin{center}", div.content, "\\end{center}") or div.content
    end,
    Table = latex_table,
  })
  return (write(blocks, "latex"):gsub("\n *\\tightlist\n", "\n"))
end

return writers
