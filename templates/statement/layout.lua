-- Builds the figures, captions, references and side-by-side boxes of a LaTeX document, from the marks of prelude.tex.
local job = require("job")
local word = require("words")

local layout = {}

local text_width_cm = 16
local centimetres = { cm = 1, mm = 0.1, ["in"] = 2.54, pt = 0.0351, bp = 0.0353, em = 0.39, ex = 0.17, px = 0.0265 }
local colours = job.set("red green blue orange purple magenta cyan brown gray teal violet")

-- The kind and the argument of a mark. Nil for any other element.
function layout.mark(inline)
  if inline and inline.tag == "Link" then return inline.target:match("^xj:(%a+):(.*)$") end
end

-- A length as a part of the text's width: 0.5 for "0.5\textwidth", "50%" or "8cm". Nil if it is not understood.
function layout.fraction(length)
  local number, unit = (length or ""):match("^%s*([%d.]*)%s*(%S*)")
  local factor = unit:find("^\\%a+width") and 1
    or unit == "%" and 0.01
    or centimetres[unit] and centimetres[unit] / text_width_cm
  return factor and (tonumber(number) or 1) * factor
end

function layout.percent(fraction) return ("%.0f%%"):format(math.max(1, math.min(100, 100 * fraction))) end

function layout.coloured(content, colour)
  local name = colour:lower():gsub("^dark", ""):match("%a*")
  return pandoc.Span(content, { class = colours[name] and "colour-" .. name or nil })
end

-- Each quotation that starts with a block mark becomes a Div of that class.
function layout.make_blocks(blocks)
  return blocks:walk({
    BlockQuote = function(quote)
      local first = quote.content[1]
      local kind, argument = layout.mark(first and first.tag == "Para" and first.content[1])
      if kind ~= "block" then return nil end
      local class, width = argument:match("^(%a+):(.*)$")
      quote.content:remove(1)
      local fraction = tonumber(width) or layout.fraction(width)
      local div = pandoc.Div(quote.content, { class = class, fraction = fraction and tostring(fraction) })
      if class ~= "subfigure" then return div end
      return div:walk({
        Div = function(inner)
          if inner.classes[1] == "caption" then return pandoc.Div(inner.content, { class = "subcaption" }) end
        end,
      })
    end,
  })
end

local labels, equations = {}, 0

function layout.number_equation(label)
  equations = equations + 1
  labels[label] = { kind = "Equation", number = tostring(equations) }
  return equations
end

local function with_prefix(div, prefix)
  local first = div.content[1]
  if first and first.tag == "Para" then
    div.content[1] = pandoc.Para(pandoc.Inlines({ pandoc.Str(prefix), pandoc.Space() }) .. first.content)
  end
  return div
end

-- Numbers the captions, and notes what each label names. A label in a section names it by its heading.
function layout.number_captions(blocks)
  local counts, kind, subfigures, current = { Figure = 0, Table = 0 }, "Figure", 0, nil
  local items = {}
  return blocks:walk({
    traverse = "topdown",
    Header = function(header)
      current = { kind = "Section", number = "“" .. pandoc.utils.stringify(header) .. "”" }
      labels[header.identifier] = current
    end,
    Div = function(div)
      local class = div.classes[1]
      if class == "figure" or class == "wrapfigure" or class == "table" then
        kind, subfigures = class == "table" and "Table" or "Figure", 0
        current = { kind = kind, number = tostring(counts[kind] + 1) }
      elseif class == "caption" then
        counts[kind] = counts[kind] + 1
        current = { kind = kind, number = tostring(counts[kind]) }
        return with_prefix(div, ("%s %d:"):format(word(kind), counts[kind]))
      elseif class == "subcaption" then
        local letter = string.char(("a"):byte() + subfigures % 26)
        subfigures, current = subfigures + 1, { kind = kind, number = counts[kind] + 1 .. letter }
        return with_prefix(div, "(" .. letter .. ")")
      else
        local theorem, number = pandoc.utils.stringify(div):match("^(%a+) ([%d.]*%d)")
        if theorem and theorem:lower() == class then current = { kind = theorem, number = number } end
      end
    end,
    OrderedList = function(list)
      for i, item in ipairs(list.content) do
        pandoc.Blocks(item):walk({
          Para = function(paragraph)
            for _, inline in ipairs(paragraph.content) do
              local mark, label = layout.mark(inline)
              if mark == "label" then items[label] = { kind = "Item", number = tostring(i) } end
            end
          end,
        })
      end
    end,
    Link = function(link)
      local mark, label = layout.mark(link)
      if mark == "label" then labels[label] = items[label] or current end
    end,
  })
end

-- Also moves each \footnotetext to its \footnotemark.
function layout.resolve_references(blocks)
  local notes = pandoc.List()
  blocks = blocks:walk({
    Inlines = function(inlines)
      for i = #inlines - 1, 1, -1 do
        if layout.mark(inlines[i]) == "footnotetext" then inlines[i].content = { inlines:remove(i + 1) } end
      end
      return inlines
    end,
  })
  local free_marks = 0
  blocks = blocks:walk({
    Link = function(link)
      local kind = layout.mark(link)
      if kind == "footnotemark" then free_marks = free_marks + 1 end
      if kind ~= "footnotetext" then return nil end
      if free_marks == #notes then return link.content end
      notes:insert(link.content)
      return {}
    end,
  })
  return blocks:walk({
    Link = function(link)
      local kind, label = layout.mark(link)
      if kind == "label" then return {} end
      if kind == "footnotemark" then return notes:remove(1) or pandoc.Superscript({ pandoc.Str("*") }) end
      if kind ~= "ref" and kind ~= "namedref" then return nil end
      local target = labels[label]
      if target then return pandoc.Str((kind == "ref" and "" or word(target.kind) .. "\u{a0}") .. target.number) end
      job.report(("no figure, table, equation or section has the label '%s'"):format(label), "ref{" .. label .. "}")
      return job.placeholder("a reference to " .. label)
    end,
  })
end

local function is_box(block)
  return block.tag == "Div" and (block.classes[1] == "box" or block.classes[1] == "subfigure")
end

local function is_empty(block)
  return block.tag == "Para"
    and not block.content:find_if(function(inline)
      local is_space = inline.tag == "Space" or inline.tag:find("Break$")
      return not is_space and not (inline.tag == "Str" and inline.text:gsub("\u{a0}", ""):gsub("\u{2003}", "") == "")
    end)
end

-- A width inside a box is given as a part of that box. This makes it a part of what is around the box.
local function scale_images(div, fraction)
  return div:walk({
    Image = function(image)
      local width = image.attributes.width or ""
      if
        width:find("\\[lc]%a*width") or (width:find("width") or width:find("%%")) and div.classes[1] ~= "wrapfigure"
      then
        image.attributes.width = layout.percent((layout.fraction(width) or 1) * fraction)
      end
      return image
    end,
  })
end

-- Boxes that follow each other and fit in one line become the columns of a row.
local function group_boxes(blocks)
  local result, row, used = pandoc.Blocks({}), pandoc.Blocks({}), 0
  local function end_row()
    if #row == 1 then result:extend(scale_images(row[1], used).content) end
    if #row > 1 then result:insert(pandoc.Div(row, { class = "columns" })) end
    row, used = pandoc.Blocks({}), 0
  end
  for _, block in ipairs(blocks) do
    if is_box(block) then
      local fraction = tonumber(block.attributes.fraction or "") or 0.3
      if used + fraction > 1.05 then end_row() end
      row:insert(block)
      used = used + fraction
    elseif not is_empty(block) then
      end_row()
      result:insert(block)
    end
  end
  end_row()
  return result
end

-- LaTeX has no header row: a table's first row looks as its author has formatted it.
local function without_header(table)
  if #table.bodies == 0 then return nil end
  table.bodies[1].body = table.head.rows .. table.bodies[1].body
  table.head.rows = {}
  return table
end

function layout.arrange(blocks)
  return blocks:walk({
    Span = function(span) return #span.classes == 0 and span.content or nil end,
    Table = without_header,
    Blocks = group_boxes,
  })
end

return layout
