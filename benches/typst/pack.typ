// A class pack as a Typst user would write it: cards, a grid and a round sheet for each group, and a guide.

#let groups = int(sys.inputs.groups)
#let words = json("words.json")
#set text(font: "Andika", size: 12pt, lang: "nb")
#set page(margin: 10mm)

#let head(title, group) = [= #title #h(1fr) Gruppe #group]
#let map(cell) = grid(columns: (cell,) * 6, rows: (cell,) * 6, stroke: 0.3pt, ..([],) * 36)

#for group in range(1, groups + 1) {
  page(paper: "a4")[
    #head(words.title-cards, group)
    #grid(
      columns: (38mm,) * 5,
      rows: 38mm,
      stroke: 0.3pt,
      align: center,
      ..range(1, 25).map(number => [
        #image(str(number) + ".svg", height: 30mm)
        #place(bottom + left, text(8pt)[nr. #number, gruppe #group])
      ]),
    )
  ]
  page(paper: "a3", flipped: true)[
    #head(words.title-grids, group)
    #map(42mm)
  ]
  page(paper: "a4")[
    #head(words.title-rounds, group)
    #enum(..("count", "loop", "move").map(step => words.at("step-" + step + "-text")))
    #grid(columns: 2, gutter: 4mm, ..range(1, 7).map(round => [Runde #round #map(10mm)]))
  ]
}

#page(paper: "a4")[
  = #words.title-guide
  #for (key, paragraph) in words.pairs().filter(pair => pair.at(0).ends-with("-full")) [
    == #words.at(key.replace("-full", ""), default: key)
    #paragraph
  ]
]
