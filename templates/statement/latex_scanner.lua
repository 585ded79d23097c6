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

-- Moves past the \else or \fi that ends a branch, and returns its name. \iff and \ifthenelse{...} have no \fi.
function Scanner:skip_branch()
  local depth = 1
  while self:take("[^\\%%]*") and self.at <= #self.text do
    local name = self:take("\\([%a@]+)") or self:take("\\.?") or self:take("%%[^\n]*")
    local is_macro = name == "iff" or (name ~= "iffalse" and self.text:sub(self.at, self.at) == "{")
    if name ~= true and name:find("^if") and not is_macro then depth = depth + 1 end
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
    if not name then
      table.insert(parts, scanner:take("(\\.?)") or scanner:take("(%%)[^\n]*"))
    elseif hidden_environments[environment] or (name == "iffalse" and before_previous ~= "let") then
      if name == "begin" then
        scanner:take_until_end(environment)
      elseif scanner:skip_branch() == "else" then
        table.insert(parts, "\\iftrue ")
      end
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
