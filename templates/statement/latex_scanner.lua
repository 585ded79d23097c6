-- Reads LaTeX source piece by piece, and removes what contestants must not see. pandoc cannot do that alone: it keeps
-- comments in formulas and in unknown commands, and it ends \iffalse at the first \fi.
local job = require("job")
local set = job.set

-- A statement for task-maker may hold its own solution, which contestants must not see.
local hidden_environments = { comment = true, solution = not job.request.is_editorial }
local verbatim_environments = set("verbatim Verbatim BVerbatim lstlisting minted")
local verbatim_commands = set("verb Verb lstinline mintinline url href")

-- A position in one file's text.
local Scanner = {}
Scanner.__index = Scanner

function Scanner.new(text) return setmetatable({ text = text, at = 1 }, Scanner) end

-- Moves past the pattern and returns its capture, if the pattern is next.
function Scanner:take(pattern)
  local _, last, capture = self.text:find("^" .. pattern, self.at)
  if last then self.at = last + 1 end
  return last and (capture or true)
end

-- Moves past the environment's \end, or to the end of the text.
function Scanner:take_until_end(environment)
  local _, last = self.text:find("\\end *{" .. environment:gsub("%p", "%%%0") .. "}", self.at)
  self.at = (last or #self.text) + 1
end

function Scanner:group()
  local group = self:take("[ \t]*%%?\n?[ \t]*(%b{})")
  return group and group:sub(2, -2)
end

function Scanner:skip_arguments(count)
  self:take("%*")
  for i = 0, count do
    while self:take("[ \t]*%b[]") do
    end
    if i < count and not self:group() then self:take("%s*\\[%a@]+") end
  end
end

-- TeX's own conditionals. Those of the document are added.
Scanner.conditionals = set([[if ifx ifcat ifnum ifdim ifodd ifcase iftrue iffalse ifdefined ifcsname ifmmode ifvmode
  ifhmode ifinner ifvoid ifhbox ifvbox ifeof ifplastex]])

-- Whether the command that was just read is ended by a \fi. \iff and \ifthenelse{...} are not.
function Scanner:has_fi(name)
  if Scanner.conditionals[name] then return true end
  return name:find("^if") and name ~= "iff" and not self.text:find("^ *{", self.at)
end

-- Reads a condition that has only numbers or characters, and returns its value. Nil for any other condition.
function Scanner:constant_condition(name)
  if name == "iftrue" or name == "iffalse" then return name == "iftrue" end
  local characters = (name == "if" or name == "ifx") and self:take("%s*([^%s\\#%%{}\128-\255][^\\#%%{}])")
  if characters then return characters:sub(1, 1) == characters:sub(2) end
  local number = name == "ifodd" and self:take("%s*%-?%d*(%d)")
  if number then return tonumber(number) % 2 == 1 end
  local comparison = name == "ifnum" and self:take("%s*(%-?%d+%s*[<=>]%s*%-?%d+)%f[^%d#]")
  if not comparison then return nil end
  local left, relation, right = comparison:match("(%-?%d+)%s*(.)%s*(%-?%d+)")
  left, right = tonumber(left), tonumber(right)
  return relation == (left < right and "<" or left > right and ">" or "=")
end

-- Moves past the \else or \fi that ends a branch, and returns its name. Nil if the text ends first.
function Scanner:skip_branch()
  local depth = 1
  while self:take("[^\\%%]*") and self.at <= #self.text do
    local name = self:take("\\([%a@]+)") or self:take("\\.?") or self:take("%%[^\n]*")
    if name == "newif" then self:take("%s*\\[%a@]+") end
    if name ~= true and self:has_fi(name) then depth = depth + 1 end
    if name == "fi" then depth = depth - 1 end
    if depth == 0 or (depth == 1 and name == "else") then return name end
  end
end

function Scanner:skip_verbatim_argument(name)
  self:take("%*")
  if name ~= "verb" then self:take("%b[]") end
  if name == "mintinline" then self:take("%b{}") end
  if name ~= "verb" and self:take("%b{}") then return end
  local delimiter = self:take("([^%w%s\128-\255])")
  if delimiter then self:take("[^\n%" .. delimiter .. "]*%" .. delimiter) end
end

-- If a branch that is certainly false comes next, moves past it and returns the name of the \else or \fi at its end.
function Scanner:skip_false_branch(name)
  local start = self.at
  local last = self:constant_condition(name) == false and self:skip_branch()
  if not last then self.at = start end
  return last
end

local verbatim_pieces = {}
Scanner.removed_line = "\1"

-- The text without comments and false branches. \xjverbatim{N} stands for verbatim text, and `removed_line` for each
-- line that is gone.
function Scanner.without_comments(text)
  local scanner, parts = Scanner.new(text), {}
  local previous, before_previous
  while true do
    table.insert(parts, scanner:take("([^\\%%]*)"))
    local start = scanner.at
    if start > #text then return table.concat(parts) end
    local name = scanner:take("\\([%a@]+)")
    local environment = name == "begin" and text:match("^%s*{(%a+%*?)}", scanner.at) or ""
    local function blank_lines()
      return (text:sub(start, scanner.at - 1):gsub("[^\n]", ""):gsub("\n", Scanner.removed_line))
    end
    if name and previous == "newif" then Scanner.conditionals[name] = true end
    local branch_end = name and previous ~= "unless" and before_previous ~= "let" and scanner:skip_false_branch(name)
    if not name then
      table.insert(parts, scanner:take("(\\.?)") or scanner:take("(%%)[^\n]*"))
    elseif branch_end then
      table.insert(parts, blank_lines() .. (branch_end == "else" and "\\iftrue" or "\\iftrue\\fi"))
    elseif hidden_environments[environment] then
      scanner:take_until_end(environment)
      table.insert(parts, blank_lines())
    elseif verbatim_commands[name] or verbatim_environments[environment:match("%a*")] then
      if name == "begin" then scanner:take_until_end(environment) end
      if name ~= "begin" then scanner:skip_verbatim_argument(name) end
      local piece = text:sub(start, scanner.at - 1):gsub("^\\Verb", "\\verb")
      -- In a macro's argument, pandoc would take the % of a URL for a comment.
      if name == "url" or name == "href" then piece = piece:gsub("\\?%%", "\\%%") end
      table.insert(verbatim_pieces, piece)
      table.insert(parts, ("\\xjverbatim{%d}"):format(#verbatim_pieces) .. blank_lines())
    elseif name == "excludecomment" then
      hidden_environments[scanner:group() or "comment"] = true
    else
      table.insert(parts, "\\" .. name)
    end
    if name then
      before_previous, previous = previous, name
    end
  end
end

-- Puts the verbatim text back, in the place of each \xjverbatim.
function Scanner.with_verbatim(text)
  return (text:gsub("\\xjverbatim{(%d+)}", function(number) return verbatim_pieces[tonumber(number)] end))
end

return Scanner
