-- Prepares LaTeX for pandoc: it puts included files in place, and cuts out drawings and the layout on which pandoc
-- would stop. Macros are left for pandoc to expand.
local Scanner = require("latex_scanner")
local conditionals = require("latex_conditionals")
local job = require("job")
local macros_of_package = require("latex_packages")
local set, trim = job.set, job.trim

local max_inclusions = 200
local max_brace_depth = 50

local drawings = set("tikzpicture picture pspicture circuitikz asy tikzcd forest pgfpicture sequencediagram")
local lists = set("itemize enumerate description")
local counter_styles = { alph = "[a.]", Alph = "[A.]", roman = "[i.]", Roman = "[I.]", arabic = "", [""] = "" }
local tables = set("tabular tabularx tabulary longtable")
local known_environments = set([[document abstract quote quotation verse itemize enumerate description alltt obeylines
  proof math displaymath equation gather multline eqnarray align alignat flalign aligned alignedat gathered split array
  cases dcases rcases matrix pmatrix bmatrix Bmatrix vmatrix Vmatrix smallmatrix subarray CD
  Input Output Interaction signatures warning danger block column figure table wrapfigure wraptable minipage center]])
-- The number of arguments of each environment that only changes the layout.
local layout_environments = {
  flushleft = 0,
  flushright = 0,
  samepage = 0,
  sloppypar = 0,
  example = 0,
  examplewide = 0,
  examplethree = 0,
  frame = 0,
  columns = 0,
  mdframed = 0,
  framed = 0,
  shaded = 0,
  tcolorbox = 0,
  tiny = 0,
  scriptsize = 0,
  footnotesize = 0,
  small = 0,
  large = 0,
  Large = 0,
  centering = 0,
  afterSample = 0,
  subequations = 0,
  solution = 0,
  multicols = 1,
  spacing = 1,
  adjustbox = 1,
  otherlanguage = 1,
  CJK = 2,
  adjustwidth = 2,
}
local renamed_environments = {
  compactitem = "itemize",
  compactenum = "enumerate",
  subfigure = "xjsubfigure",
  subtable = "xjsubfigure",
}

-- The number of arguments of each command that only changes the layout.
local layout_commands = {}
for count, names in pairs({
  [0] = [[noindent indent centering raggedright raggedleft newpage clearpage cleardoublepage pagebreak nopagebreak
    nolinebreak smallskip medskip bigskip smallbreak medbreak bigbreak goodbreak nobreak allowbreak vfill hfil null
    tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge normalfont rmfamily sffamily upshape
    mdseries selectfont makeatletter makeatother frenchspacing sloppy fussy protect leavevmode strut ignorespaces
    unskip maketitle FloatBarrier tightlist pause bye arraybackslash samepage nopagecolor hrulefill dotfill qedhere
    nonumber notag today solvestats printsolvestats endhead endfirsthead endfoot endlastfoot addlinespace]],
  [1] = [[vspace usetikzlibrary tikzset pgfplotsset lstset hypersetup captionsetup setlist
    sisetup pagestyle thispagestyle enlargethispage linespread selectlanguage pagecolor rowcolor cellcolor
    arrayrulecolor newlength newcounter stepcounter hyphenation fontfamily fontencoding geometry needspace Needspace
    SetUnicodeOption newsavebox index cline hhline setminted noalign vphantom theoremstyle]],
  [2] = "setlength addtolength setcounter addtocounter fontsize colorlet rule newcolumntype pdfglyphtounicode"
    .. " lstdefinestyle floatname",
  [3] = "definecolor rowcolors",
}) do
  for name in names:gmatch("%S+") do
    layout_commands[name] = count
  end
end
local lengths = set([[vskip hskip kern parindent parskip itemsep topsep parsep tabcolsep baselineskip leftmargin
  labelwidth fboxsep columnsep intextsep]])
local penalties = set("looseness penalty widowpenalty clubpenalty hyphenpenalty tolerance")
local commands_without_options = set([[caption captionof subcaption illustration exmpfile makebox framebox parbox
  rotatebox resizebox hspace linebreak makecell shortstack lstinputlisting VerbatimInput inputminted footnotemark
  footnotetext color textcolor colorbox]])
local definitions = set("newcommand renewcommand providecommand DeclareRobustCommand def gdef edef let")

-- Only the alignment of each column is kept: "|>{\bf}c|*{2}{p{1cm}}" becomes "cll".
local function simple_columns(columns)
  columns = columns:gsub("%*%s*{?(%d%d?)}?%s*(%b{})", function(count, part) return part:sub(2, -2):rep(count) end)
  columns = columns:gsub("%b{}", ""):gsub("%b[]", ""):gsub("%A", ""):lower():gsub("[^cr]", "l")
  return columns == "" and "l" or columns
end

-- pandoc would end a row at the \\ in \makecell{a\\b}, and lose the rest of the cell.
local function keep_line_breaks_in_cells(rows)
  return (
    rows:gsub(
      "%f[\\{]%b{}",
      function(group) return not group:find("\\begin") and group:gsub("\\\\", "\\newline ") or nil end
    )
  )
end

-- pandoc cannot read every table that is inside another, so its rows become lines of the cell.
local function as_lines(rows) return (rows:gsub("\\\\", "\\newline "):gsub("\\hline", ""):gsub("([^\\])&", "%1 ")) end

local function rewrite_rows(scanner, environment, rewrite)
  local text, last = scanner.text, scanner.text:find("\\end{" .. environment .. "}", scanner.at, true)
  if not last then return end
  scanner.text = text:sub(1, scanner.at - 1) .. rewrite(text:sub(scanner.at, last - 1)) .. text:sub(last)
end

-- The text of \exmp's argument, in which each line counts.
local function example_text(argument)
  local text = argument:gsub("%%\n", ""):gsub("\\\\%s-\n", "\n"):gsub("\\\\", "\n"):gsub("\\newline%s*", "\n")
  return trim(text:gsub("~", " "):gsub("{}", ""):gsub("\\([%p ])", "%1"):gsub("\n[ \t]+", "\n")) .. "\n"
end

local source = { examples = {} }
local defined, open_lists, open_files, open_tables, inclusions = {}, {}, {}, 0, 0
local commands = {} -- Each reads a command's arguments, and returns what takes its place, or nil to keep it.
local prepare

local function environment_command(scanner, command)
  local full_name = scanner:take("%s*{([%a@]+%*?)}")
  if not full_name then return nil end
  local name, begins = full_name:match("[%a@]+"), command == "begin"
  local function written(new_name) return ("\\%s{%s}"):format(command, new_name) end
  if defined["environment " .. name] then return written(full_name) end
  if lists[name] then open_lists[#open_lists + (begins and 1 or 0)] = begins and name or nil end
  if begins and name == "enumerate" then
    local options = scanner:take("%s*(%b[])") or ""
    return written(name) .. (options:find("[=\\]") and counter_styles[options:match("\\(%a+)%*") or ""] or options)
  elseif drawings[name] then
    local has_end = scanner.text:find("\\end{" .. full_name .. "}", scanner.at, true)
    if begins and has_end then scanner:take_until_end(full_name) end
    return begins and ("\\xjmark{drawing}{%s}"):format(name) or ""
  elseif tables[name] then
    open_tables = math.max(0, open_tables + (begins and 1 or -1))
    if not begins then return open_tables == 0 and written("tabular") or "" end
    scanner:skip_arguments((name:find("tabular.") or full_name == "tabular*") and 1 or 0)
    local columns = simple_columns(scanner:group() or "")
    rewrite_rows(scanner, full_name, open_tables == 1 and keep_line_breaks_in_cells or as_lines)
    return open_tables == 1 and written("tabular") .. "{" .. columns .. "}" or ""
  elseif name == "problem" or name == "tutorial" then
    local title = begins and scanner:group()
    while begins and scanner:take("%b{}") do
    end
    return title and "\\problemname{" .. title .. "}" or "\\par "
  elseif name == "Explanation" then
    return begins and "\\xjExplanation " or "\\par "
  elseif name == "list" then
    if begins then scanner:skip_arguments(2) end
    return written("itemize")
  elseif layout_environments[name] then
    if begins then scanner:skip_arguments(layout_environments[name]) end
    return "\\par "
  elseif not known_environments[name] and not renamed_environments[name] then
    return begins and ("\\par\\xjmark{environment}{%s}\\par "):format(name) or "\\par "
  end
  local is_float = name == "figure" or name == "table" or name:find("^wrap") or name:find("^sub[ft]")
  if begins and (is_float or name == "minipage" or name == "column" or name == "itemize") then
    scanner:skip_arguments(0)
  end
  if begins and name:find("^wrap") then
    scanner:skip_arguments(1)
    return written(name) .. "{r}"
  end
  return written(renamed_environments[name] or (is_float and name) or full_name)
end
commands.begin, commands["end"] = environment_command, environment_command

function commands.input(scanner)
  local name = trim(scanner:group() or scanner:take("[ \t]+([%w._/-]+)") or "")
  inclusions = inclusions + 1
  if open_files[name] or inclusions > max_inclusions then return ("\\xjmark{toomany}{%s}"):format(name) end
  local text = job.included_text(name)
  if not text then return ("\\xjmark{file}{%s}"):format(name) end
  open_files[name] = true
  local prepared = prepare(name, text)
  open_files[name] = nil
  return prepared .. " "
end
commands.include, commands.subfile = commands.input, commands.input

function commands.endinput(scanner)
  scanner.at = #scanner.text + 1
  return ""
end

-- A document's own definition replaces that of the prelude.
function commands.newenvironment(scanner, command)
  scanner:take("%*")
  local name = scanner.text:match("^%s*{([%a@]+)}", scanner.at)
  if name then defined["environment " .. name] = true end
  return command == "newtheorem" and "\\newtheorem" or "\\renewenvironment"
end
commands.renewenvironment, commands.newtheorem = commands.newenvironment, commands.newenvironment

for command in pairs(definitions) do
  commands[command] = function(scanner)
    scanner:take("%*")
    local name = scanner:take("%s*{%s*\\([%a@]+)%s*}") or scanner:take("%s*\\([%a@]+)")
    if not name then return nil end
    defined[name] = true
    if command == "providecommand" then return ("\\providecommand{\\%s}"):format(name) end
    return (command:find("ommand") and "\\renewcommand{\\%s}" or "\\" .. command .. "\\%s"):format(name)
  end
end

-- Only a package that is among the document's files is read. prelude.tex has the commands of Polygon's olymp.sty.
local loaded_packages = { olymp = true }
function commands.usepackage(scanner)
  scanner:skip_arguments(0)
  local macros = "%\n"
  for name in (scanner:group() or ""):gmatch("[^,%s%%]+") do
    local text = not loaded_packages[name] and job.included_text(name .. ".sty")
    loaded_packages[name] = true
    if text then macros = macros .. macros_of_package(prepare(name .. ".sty", text), defined) end
  end
  scanner:take("%b[]")
  scanner:take("[ \t]*\n")
  return macros
end
commands.RequirePackage = commands.usepackage

function commands.graphicspath(scanner)
  for folder in (scanner:group() or ""):gmatch("{([^{}]*)}") do
    table.insert(job.result.figure_folders, folder)
  end
  return ""
end

function commands.exmp(scanner)
  local input, output = scanner:group(), scanner:group()
  if not output then return nil end
  table.insert(source.examples, { input = example_text(input), output = example_text(output) })
  return ("\\par\\xjmark{example}{%d}\\par "):format(#source.examples)
end

function commands.tikz(scanner)
  scanner:skip_arguments(0)
  if not scanner:group() then scanner:take("[^;]*;") end
  return "\\xjmark{drawing}{tikz}"
end

-- pandoc drops the label of an item, except in a description.
function commands.item(scanner)
  scanner:take("%s*<[%d+.,-]+>")
  local label = open_lists[#open_lists] ~= "description" and scanner:take("%s*(%b[])")
  if label then
    scanner.text, scanner.at = "{" .. label:sub(2, -2) .. "} " .. scanner.text:sub(scanner.at), 1
  end
  return "\\item "
end

function commands.raisebox(scanner)
  scanner:skip_arguments(1)
  return ""
end

function commands.cmidrule(scanner)
  scanner:take("%b()")
  scanner:skip_arguments(1)
  return ""
end

function commands.tikzstyle(scanner) return scanner:take("%s*%b{}%s*%+?=%s*%b[]") and "" end
function commands.caption(scanner) return scanner:take("%*") and "\\xjplaincaption" end
function commands.includegraphics(scanner) return scanner:take("%*") and "\\includegraphics" end
function commands.Interaction() return "\\xjInteraction" end
function commands.Explanation() return "\\xjExplanation" end
function commands.char(scanner)
  local hexadecimal, character = scanner:take('"(%x+) ?'), scanner:take("`\\?([!-~]) ?")
  local code = hexadecimal and tonumber(hexadecimal, 16) or character and character:byte() or scanner:take("%s*(%d+) ?")
  return code and "\\symbol{" .. code .. "}"
end

local function replace_command(scanner, name)
  local replacement = conditionals.replace(scanner, name, defined)
  if replacement or defined[name] then return replacement end
  replacement = commands[name] and commands[name](scanner, name)
  if replacement then return replacement end
  if lengths[name] and (scanner:take("%s*=?%s*%-?[%d.]+%s*%l%l") or scanner:take("%s*=?%s*%-?[%d.]*\\%a+")) then
    return ""
  end
  if penalties[name] and scanner:take("%s*=?%s*%-?%d+") then return "" end
  if layout_commands[name] then
    scanner:skip_arguments(layout_commands[name])
    -- \relax keeps the words on both sides apart. At the start of a table's line it would hide an \hline.
    return scanner.follows_space and (scanner:take("[ \t]*\n") and "%\n" or "") or "\\relax "
  end
  if commands_without_options[name] then scanner:skip_arguments(0) end
end

-- Deep nesting takes pandoc a very long time.
local function require_shallow_braces(text)
  local depth = 0
  for brace in text:gsub("\\.", ""):gmatch("[{}]") do
    depth = math.max(0, depth + (brace == "{" and 1 or -1))
    if depth > max_brace_depth then job.fail(("its braces nest more than %d deep"):format(max_brace_depth)) end
  end
end

function prepare(name, text)
  if job.request.kind == "polygon" then text = text:gsub("%$%$%$", "$") end
  text = Scanner.without_comments(text)
  require_shallow_braces(text)
  local scanner, parts = Scanner.new(text:gsub(Scanner.removed_line, "")), {}
  scanner.source, scanner.depth = { name = name, text = (text:gsub(Scanner.removed_line, "\n")) }, 0
  table.insert(job.result.sources, scanner.source)
  while scanner.at <= #scanner.text do
    local plain = scanner:take("([^\\]*)")
    table.insert(parts, plain)
    scanner.depth = math.max(0, scanner.depth + select(2, plain:gsub("{", "")) - select(2, plain:gsub("}", "")))
    scanner.follows_space = not scanner.text:sub(scanner.at - 1, scanner.at - 1):find("%a")
    local command = scanner:take("\\([%a@]+)")
    table.insert(parts, command and (replace_command(scanner, command) or "\\" .. command) or scanner:take("(\\?.?)"))
  end
  return table.concat(parts)
end

source.prepare = prepare

return source
