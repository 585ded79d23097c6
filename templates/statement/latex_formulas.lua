-- Rewrites a formula of a LaTeX document, whose macros pandoc has expanded, so that KaTeX can typeset it.
local conditionals = require("latex_conditionals")
local job = require("job")
local layout = require("layout")

local formulas = {}

-- Commands that KaTeX lacks, and their nearest matches.
local similar_commands = {
  emph = "\\textit",
  textsc = "\\text",
  textsl = "\\textit",
  mathbbm = "\\mathbb",
  mathds = "\\mathbb",
  euro = "\\text{€}",
  ensuremath = "",
  relax = "",
  xspace = "",
}
local unit_symbols = {
  meter = "m",
  metre = "m",
  second = "s",
  minute = "min",
  hour = "h",
  gram = "g",
  kilogram = "kg",
  liter = "l",
  litre = "l",
  kilo = "k",
  centi = "c",
  milli = "m",
  mega = "M",
  per = "/",
  squared = "^2",
  cubed = "^3",
  percent = "\\%",
  degree = "^\\circ ",
  celsius = "^\\circ C",
  byte = "B",
}

-- The numbers and units of siunitx, which pandoc knows only outside of formulas.
local function without_siunitx(tex)
  local function number(text)
    local mantissa, exponent = text:match("^{([%d.]*)[eE](%-?%d+)}$")
    if mantissa then return ("{%s10^{%s}}"):format(mantissa == "" and "" or mantissa .. "\\times ", exponent) end
    if not text:find("^{%-?%d%d%d%d%d+}$") then return text end
    return (text:reverse():gsub("%d%d%d", "%0,\\"):reverse():gsub("^({%-?)\\,", "%1"))
  end
  local function unit(text)
    return "\\mathrm" .. text:gsub("\\(%a+) ?", function(name) return unit_symbols[name] or name end)
  end
  local function quantity(value, name) return number(value) .. "\\," .. unit(name) end
  return (
    tex
      :gsub("\\SI(%b{})(%b{})", quantity)
      :gsub("\\qty(%b{})(%b{})", quantity)
      :gsub("\\num(%b{})", number)
      :gsub("\\si(%b{})", unit)
      :gsub("\\unit(%b{})", unit)
  )
end

-- In a formula, a mark becomes the command that it stands for.
local function without_marks(tex)
  return (
    tex:gsub("\\href{xj:(%a+):([^{}]*)}(%b{})", function(kind, argument, content)
      if kind == "label" then return "" end
      if kind == "conditional" then
        conditionals.report(argument)
        return "\\text{[not shown: a conditional text]}"
      end
      if kind == "newline" then return "\\\\ " end
      if kind == "timelimit" then return job.request.time_limit or "\\timelimit " end
      if kind == "char" then return "\\char" .. argument .. " " end
      if argument ~= "" then return "\\" .. kind .. "{" .. argument .. "}" end
      return "\\" .. kind .. ((kind == "tt" or kind == "quad") and " " or without_marks(content))
    end)
  )
end

function formulas.restore(formula)
  local label = formula.mathtype == "DisplayMath" and formula.text:match("\\href{xj:label:([^{}]*)}")
  -- A % is all that is left of a comment.
  local tex = formula.text:gsub("\\?.", { ["%"] = " " })
  tex = without_siunitx(without_marks(tex)):gsub("\\(%a+)", similar_commands)
  tex = tex:gsub("\\begin{array}(%b{})", function(columns) return "\\begin{array}" .. columns:gsub("[@>]%b{}", "") end)
  formula.text = label and ("%s\\tag{%d}"):format(tex, layout.number_equation(label)) or tex
  return formula
end

return formulas
