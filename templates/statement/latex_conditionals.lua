-- Keeps only the true branch of each of TeX's conditionals. Authors hide text with them, so a conditional that cannot
-- be evaluated loses all of its branches. latex_source.lua calls this for each command, in the order of the document.
local Scanner = require("latex_scanner")
local job = require("job")

local max_located_problems = 20
local known_to_pandoc = job.set("iff iftoggle ifstrequal")

local conditionals = {}

-- The value of each \newif. It is "varies" if a macro or a group sets it; then only pandoc can know it.
local flags = { ifplastex = true }
-- For each conditional whose \fi is still to come: "evaluated", or "pandoc" if it is left in the text.
local open = {}
local problems = {}

-- The scanner's text has been changed, but not the commands that are still to come. So those are counted.
local function offset_in_source(scanner, name)
  local pattern = "()\\" .. name .. "%f[^%a@]"
  local later = select(2, scanner.text:sub(scanner.at):gsub(pattern, ""))
  local offsets = {}
  for at in scanner.source.text:gmatch(pattern) do
    table.insert(offsets, at - 1)
  end
  return offsets[#offsets - later]
end

-- The problem is reported only if its mark is shown, which that in an unused macro is not.
local function mark_problem(scanner, name, message)
  local is_located = #problems < max_located_problems and job.request.kind ~= "markdown"
  table.insert(problems, {
    message = message,
    clue = "\\" .. name,
    source = scanner.source.name,
    offset = is_located and offset_in_source(scanner, name) or nil,
  })
  return ("\\xjmark{conditional}{%d}"):format(#problems)
end

function conditionals.report(number) table.insert(job.result.problems, problems[tonumber(number)]) end

local function mark_unknown(scanner, name)
  local message = "the condition of \\%s cannot be evaluated, so none of its text is shown; remove the condition"
  return mark_problem(scanner, name, message:format(name))
end

-- What takes the place of a command that prints nothing. As in TeX, the spaces after it go too.
local function nothing(scanner)
  local ends_line = scanner:take("[ \t]*(\n?)") == "\n"
  return (ends_line or not scanner.follows_space) and "%\n" or ""
end

local function skip_all_branches(scanner)
  local last
  repeat
    last = scanner:skip_branch()
  until last ~= "else"
  return last
end

-- True, false, "varies", or nil if it is not known. A command that the document has not defined counts as undefined.
local function evaluate(scanner, name, defined)
  if flags[name] ~= nil then
    -- In braces it may be a part of a macro, which is used when the flag has another value.
    return scanner.depth > 0 and "varies" or flags[name]
  end
  local command = name == "ifdefined" and scanner:take("%s*\\([%a@]+)")
  if command then return defined[command] == true end
  command = name == "ifx"
    and (scanner:take("%s*\\([%a@]+)%s*\\@?undefined") or scanner:take("%s*\\@?undefined%s*\\([%a@]+)"))
  if command then return not defined[command] end
  return scanner:constant_condition(name)
end

local function begin_conditional(scanner, name, defined, is_negated)
  local start = scanner.at
  local value = evaluate(scanner, name, defined)
  -- pandoc ends a conditional at the first \fi, so it cannot be given one inside another.
  local suits_pandoc = name:find("^if.") and not is_negated and not pandoc.List(open):includes("pandoc")
  if value == "varies" and suits_pandoc then
    table.insert(open, "pandoc")
    return "\\" .. name
  end
  if type(value) == "boolean" then
    local last = value == is_negated and scanner:skip_branch()
    if last ~= nil then
      if last ~= "fi" then table.insert(open, "evaluated") end
      return nothing(scanner)
    end
  end
  scanner.at = start
  local without_end = ("this \\%s has no \\fi, so nothing after it is shown; add one"):format(name)
  local mark = type(value) == "boolean" and mark_problem(scanner, name, without_end) or mark_unknown(scanner, name)
  if skip_all_branches(scanner) or Scanner.conditionals[name] then return mark end
  -- With no \fi, it is an ordinary command whose name happens to start with "if".
  scanner.at = start
end

local function end_branch(scanner, name)
  if #open == 0 then return mark_problem(scanner, name, ("this \\%s belongs to no \\if; remove it"):format(name)) end
  if open[#open] == "pandoc" then
    if name == "fi" then table.remove(open) end
    return nil
  end
  table.remove(open)
  if name == "else" then skip_all_branches(scanner) end
  return nothing(scanner)
end

local function set_flag(scanner, flag, value)
  Scanner.conditionals[flag] = true
  local varies = scanner.depth > 0 or flags[flag] == "varies" or pandoc.List(open):includes("pandoc")
  flags[flag] = varies and "varies" or value
end

-- The flag that a command such as \drafttrue sets, and its new value.
local function flag_set_by(name)
  local flag = "if" .. (name:match("^(.+)true$") or name:match("^(.+)false$") or "")
  if flags[flag] ~= nil then return flag, name:find("true$") ~= nil end
end

-- Whether it is a command that replace() may leave for pandoc.
function conditionals.is_left_for_pandoc(name)
  return name == "newif" or name == "else" or name == "fi" or flags[name] ~= nil or flag_set_by(name) ~= nil
end

-- Reads on after the command `name`. Returns what takes its place, or nil if it stays or has nothing to do with this.
function conditionals.replace(scanner, name, defined)
  if name == "else" or name == "fi" then return end_branch(scanner, name) end
  local start = scanner.at
  local new_flag = name == "newif" and scanner:take("%s*\\(if[%a@]+)")
  if new_flag then
    set_flag(scanner, new_flag, false)
    return "\\newif\\" .. new_flag
  end
  local alias = name == "let" and scanner:take("%s*\\([%a@]+)%s*=?%s*")
  local value = alias and (scanner:take("\\if(true)") or scanner:take("\\if(false)"))
  if value then
    set_flag(scanner, alias, value == "true")
    -- pandoc follows only a flag that \newif has made.
    return alias:find("^if.") and ("\\newif\\%s\\%s%s "):format(alias, alias:sub(3), value) or ""
  end
  scanner.at = start
  if flag_set_by(name) then return set_flag(scanner, flag_set_by(name)) end
  local negated = name == "unless" and scanner:take("%s*\\(if[%a@]*)")
  if negated then return begin_conditional(scanner, negated, defined, true) end
  if flags[name] ~= nil then return begin_conditional(scanner, name, defined, false) end
  if defined[name] or known_to_pandoc[name] or not (name:find("^if") or name:find("^If%u")) then return nil end
  if scanner:has_fi(name) then return begin_conditional(scanner, name, defined, false) end
  -- Such as \ifthenelse{condition}{text}{text}.
  local mark = mark_unknown(scanner, name)
  while scanner:take("[%s%%]*%b{}") do
  end
  return mark
end

return conditionals
