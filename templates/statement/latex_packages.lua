-- Picks the author's macros out of a .sty file. pandoc cannot read the rest of such a file.
local Scanner = require("latex_scanner")
local conditionals = require("latex_conditionals")
local job = require("job")

local command_definitions = job.set("renewcommand providecommand DeclareMathOperator def gdef")

-- Moves past the rest of a definition, and returns its key in `defined`. Nil if `command` starts no definition.
local function take_definition(scanner, command)
  if command == "renewenvironment" then
    local name = scanner:take("%s*{([%a@]+%*?)}[^{]*%b{}[%s%%]*%b{}")
    return name and "environment " .. name
  end
  if not command_definitions[command] then return nil end
  return scanner:take("%*?%s*{\\([%a@]+)}[^{]*%b{}") or scanner:take("%*?%s*\\([%a@]+)[^{]*%b{}")
end

-- `text` is a result of source.prepare(). A definition that uses LaTeX's inner commands, which have an @ in their
-- names, is left out and is taken out of `defined`.
return function(text, defined)
  local scanner, parts = Scanner.new(text), {}
  while scanner:take("[^\\{]*") and scanner.at <= #text do
    local start = scanner.at
    local command = scanner:take("\\([%a@]+)")
    local key = command and take_definition(scanner, command)
    local piece = text:sub(start, scanner.at - 1)
    if key and piece:find("\\%a*@") then
      defined[key] = nil
    elseif key or (command and conditionals.is_left_for_pandoc(command)) then
      table.insert(parts, piece)
    elseif not command and not scanner:take("%b{}") then
      scanner:take("\\?.?")
    end
  end
  return table.concat(parts) .. "%\n"
end
