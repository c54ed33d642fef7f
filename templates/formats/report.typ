// How the PDF looks. The Latin fonts come with typst, and the Chinese ones with us.
#let han = regex("[\p{Han}\u{3000}-\u{303f}\u{ff00}-\u{ffef}]+")
#let tint = rgb("#f4f5f7")

#let caption(body) = context align(center, block(width: 94%, {
  set text(size: 9.5pt)
  set par(justify: false, first-line-indent: 0pt)
  body
}))

#let picture(image, words) = block(width: 100%, breakable: false, above: 1.2em, below: 1.3em, {
  align(center, block(below: 0.7em, image))
  if words != none { caption(words) }
})

#let three-lines(words, head, cells, widths: (), aligns: (), size: 9pt, long: false) = block(
  width: 100%, breakable: long, above: 1.3em, below: 1.3em, {
    // A long table begins only where a few of its rows fit.
    if long { block(height: 90pt, breakable: false, below: 0pt); v(-90pt) }
    if words != none { block(width: 100%, sticky: true, below: 0.8em, caption(words)) }
    set text(size: size, hyphenate: false)
    set par(justify: false, first-line-indent: 0pt, leading: 0.55em)
    set table.cell(breakable: false)
    align(center, table(
      columns: widths,
      align: (column, _) => aligns.at(column) + horizon,
      stroke: none,
      inset: (x: 5pt, y: 3.5pt),
      table.header(table.hline(stroke: 1pt), ..head.map(strong), table.hline(stroke: 0.5pt)),
      ..cells,
      table.hline(stroke: 1pt),
    ))
  },
)

#let formula(body, number) = layout(page => {
  // A formula cannot wrap, so one that is too wide shrinks.
  let factor = calc.min(1, (page.width - 60pt) / calc.max(measure(body).width, 1pt))
  grid(
    columns: (28pt, 1fr, 28pt),
    align: (left, center + horizon, right + horizon),
    none, text(size: factor * 1em, body), number,
  )
})

#let callout(body) = block(
  width: 100%, fill: tint, inset: 9pt, stroke: (left: 2pt + rgb("#0072b2")), body,
)

#let reference(body) = {
  set text(size: 0.92em)
  par(first-line-indent: 0pt, hanging-indent: 1.7em, justify: false, spacing: 0.9em, body)
}

// The conventions come from sentences/LANGUAGE/paper.yaml.
#let report(
  name: "", title: [], title-size: 22pt, cover: (), brief: false, contents: none,
  language: none, size: none, leading: none, indent: none, justified: none,
  raised-citations: none, wide-punctuation: none, body,
) = {
  // Wide quotation marks and dashes come from the Chinese font.
  let latin = if wide-punctuation { (name: "Libertinus Serif", covers: "latin-in-cjk") } else { "Libertinus Serif" }
  set document(title: name)
  set page(paper: "a4", margin: (x: 25mm, y: if brief { 18mm } else { 23mm }))
  set page(footer: context if brief or here().page() > 1 { align(center, counter(page).display()) })
  set text(font: (latin, "Noto Serif SC"), size: size, lang: language)
  set par(justify: justified, leading: leading, spacing: 1.1em)
  set par(first-line-indent: (amount: indent, all: true))
  show <citation>: it => if raised-citations { super(typographic: false, size: 0.75em, it) } else { it }
  set list(indent: 0.6em, spacing: 0.9em)
  set enum(indent: 0.3em, spacing: 0.9em)
  show list: set par(first-line-indent: 0pt)
  show enum: set par(first-line-indent: 0pt)
  show link: set text(fill: rgb("#005a8c"))
  show math.equation: set text(font: ("New Computer Modern Math", "Noto Serif SC"))

  // The Chinese fonts have one weight: bold is the sans serif, thickened by an outline.
  let heavy(body) = {
    show han: set text(font: "Noto Sans SC", stroke: 0.018em)
    body
  }
  show strong: heavy
  show heading: heavy
  show heading: set par(justify: false)
  show heading: set block(above: 1.4em, below: 0.9em)
  show heading.where(level: 1): set text(size: 15pt)
  show heading.where(level: 2): set text(size: 12.5pt)

  show raw: set text(font: ("DejaVu Sans Mono", "Noto Sans SC"))
  show raw.where(block: true): code => block(
    width: 100%, fill: tint, inset: 6pt, radius: 2pt,
    { set par(justify: false, leading: 0.55em); text(size: 7.2pt, code) },
  )

  // The cover shares its page with the contents, which would leave their own half empty.
  {
    set par(justify: false, first-line-indent: 0pt)
    if brief {
      block(below: 0.9em, text(size: 18pt, hyphenate: false, strong(title)))
      block(text(size: 9.5pt, cover.join()))
    } else {
      v(1fr)
      align(center, {
        text(size: title-size, hyphenate: false, strong(title))
        v(8mm)
        block(for line in cover { align(left, block(below: 0.9em, text(size: 12pt, line))) })
      })
      v(1fr)
      if contents != none {
        set text(size: 10pt)
        set par(leading: 0.5em)
        show outline.entry.where(level: 1): set block(above: 0.75em)
        outline(title: contents, depth: 2, indent: 1.5em)
      }
      v(0.5fr)
      pagebreak()
    }
  }
  body
}
