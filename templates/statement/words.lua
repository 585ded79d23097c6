-- The headings and labels that LaTeX classes supply, in the statement's language. English is used where one is missing.
local job = require("job")

local keys = {"Input", "Output", "Interaction", "Example", "Examples", "Note", "Notes", "Scoring", "Constraints",
              "Explanation", "Implementation", "Figure", "Table"}
local translations = {
  de = {"Eingabe", "Ausgabe", "Interaktion", "Beispiel", "Beispiele", "Hinweis", "Hinweise", "Bewertung",
        "Beschränkungen", "Erklärung", "Implementierung", "Abbildung", "Tabelle"},
  es = {"Entrada", "Salida", "Interacción", "Ejemplo", "Ejemplos", "Nota", "Notas", "Puntuación", "Restricciones",
        "Explicación", "Implementación", "Figura", "Tabla"},
  fr = {"Entrée", "Sortie", "Interaction", "Exemple", "Exemples", "Remarque", "Remarques", "Barème", "Contraintes",
        "Explication", "Implémentation", "Figure", "Tableau"},
  it = {"Dati di input", "Dati di output", "Interazione", "Esempio", "Esempi", "Nota", "Note", "Punteggio",
        "Assunzioni", "Spiegazione", "Implementazione", "Figura", "Tabella"},
  nl = {"Invoer", "Uitvoer", "Interactie", "Voorbeeld", "Voorbeelden", "Opmerking", "Opmerkingen", "Puntentelling",
        "Randvoorwaarden", "Uitleg", "Implementatie", "Figuur", "Tabel"},
  pt = {"Entrada", "Saída", "Interação", "Exemplo", "Exemplos", "Nota", "Notas", "Pontuação", "Restrições",
        "Explicação", "Implementação", "Figura", "Tabela"},
  ru = {"Входные данные", "Выходные данные", "Протокол взаимодействия", "Пример", "Примеры", "Замечание", "Замечания",
        "Система оценки", "Ограничения", "Пояснение", "Реализация", "Рис.", "Таблица"},
  sv = {"Indata", "Utdata", "Interaktion", "Exempel", "Exempel", "Anmärkning", "Anmärkningar", "Poängsättning",
        "Begränsningar", "Förklaring", "Implementation", "Figur", "Tabell"},
  uk = {"Вхідні дані", "Вихідні дані", "Протокол взаємодії", "Приклад", "Приклади", "Примітка", "Примітки",
        "Оцінювання", "Обмеження", "Пояснення", "Реалізація", "Рис.", "Таблиця"},
}

local words = {}
for i, word in ipairs(translations[job.request.language:match("^%a*")] or {}) do words[keys[i]] = word end

return function(english) return words[english] or english end
