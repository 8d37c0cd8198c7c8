package coach

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/lesson"
)

// The exercises fill one sheet of A4 or US Letter, in black on white, and the key a second.
const sheetStyle = `
@page { margin: 10mm 12mm }
body { font: 9.5pt/1.22 system-ui, sans-serif; color: #000; background: #fff; max-width: 186mm; margin: 0 auto }
header { display: flex; gap: 4mm; align-items: baseline }
h1 { font-size: 12pt; margin: 0 auto 0 0 }
header span { white-space: nowrap }
p { margin: 1mm 0 }
.blank { display: inline-block; width: 18mm; height: 1.4em; border-bottom: 1px solid }
.name { width: 42mm }
.exercises { display: grid; grid-template-columns: 1fr 1fr; gap: 0 6mm; margin-top: 1mm }
section { break-inside: avoid; border-top: 1px solid #999; padding: .8mm 0; display: grid; grid-template-columns: 57mm 1fr; gap: 2mm; min-height: 44mm; align-items: center }
svg { display: block; width: 100%; text-anchor: middle }
.equation { font-size: 12pt; font-weight: bold; text-align: center }
.key { break-before: page; margin-top: 8mm }
table { border-collapse: collapse; width: 100%; margin: 4mm 0; font-size: 11pt }
th, td { border-top: 1px solid #999; padding: 2mm; text-align: left; vertical-align: top }
td b { white-space: nowrap }
`

var escape = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;").Replace

// page collects HTML.
type page struct{ strings.Builder }

// add writes markup, escaping every string among the values.
func (p *page) add(markup string, values ...any) {
	for i, value := range values {
		if text, ok := value.(string); ok {
			values[i] = escape(text)
		}
	}
	fmt.Fprintf(p, markup, values...)
}

// Worksheet returns a set as a complete HTML document with no script and
// nothing to fetch: a page of exercises, then the answer key. The link, if not
// empty, opens the same set on screen.
func (c Coach) Worksheet(set lesson.Set, link string) (title, html string) {
	title = c.Topic(set.Topic) + " · " + c.T("practice.set", "number", set.Number)
	exercises := set.Exercises()

	var p page
	p.add(`<!doctype html><html lang="%s"><head><meta charset="utf-8"><title>%s · %s</title>`, c.Code(), c.T("app.name"), title)
	p.WriteString(`<meta name="viewport" content="width=device-width"><style>` + sheetStyle + `</style></head><body><main>`)
	p.add(`<header><h1>%s</h1><span>%s <span class="blank name"></span></span><span>%s <span class="blank"></span></span></header>`,
		title, c.T("sheet.name"), c.T("sheet.date"))
	p.add(`<p>%s %s</p><div class="exercises">`, c.T("sheet.board"), c.Rule(set.Topic))
	for i, e := range exercises {
		c.writeExercise(&p, i+1, e)
	}
	p.add(`</div><div class="key"><h1>%s · %s</h1><table>`, c.T("sheet.key"), title)
	for i, e := range exercises {
		p.add(`<tr><th>%d</th><td><b>%s</b></td><td>`, i+1, c.Answer(e))
		for _, line := range append(e.Working(), c.Reason(e)) {
			p.add(`<div>%s</div>`, line)
		}
		p.add(`</td></tr>`)
	}
	p.add(`</table>`)
	if link != "" {
		p.add(`<p>%s</p>`, c.T("sheet.online", "link", link))
	}
	p.add(`</div></main></body></html>`)
	return title, p.String()
}

func (c Coach) writeExercise(p *page, number int, e lesson.Exercise) {
	p.add(`<section><div>`)
	c.writeBoard(p, e)
	p.add(`<div class="equation">%s</div></div><div><p><b>%d.</b> %s</p>`, e.Equation(), number, c.Question(e))
	switch {
	case e.Question == lesson.WhatNext:
		for _, verdict := range Verdicts {
			p.add(`<p>○ %s</p>`, c.Verdict(verdict))
		}
	case e.Equation() != "":
		p.add(`<p>x = <span class="blank"></span></p>`)
	default:
		p.add(`<p><span class="blank"></span></p>`)
	}
	p.add(`</div></section>`)
}

// writeBoard draws the position with the pupil's rows at the bottom, each of
// their pits under its number.
func (c Coach) writeBoard(p *page, e lesson.Exercise) {
	const columns, cell = game.Pits / 2, 24
	var counts [2][game.Pits]string
	for player, side := range e.Position.Sides {
		for i, n := range side {
			counts[player][i] = strconv.Itoa(int(n))
		}
	}
	own, other := &counts[game.First], &counts[game.Second]
	if e.Question == lesson.HowMany {
		own[e.Pit()-1] = "x"
	}
	marked := e.Pit()
	if e.Question == lesson.WhichPit {
		marked = e.Laps[0].To
	}

	p.add(`<svg viewBox="0 0 200 130" role="img" aria-label="%s">`,
		c.T("sheet.diagram", "own", strings.Join(own[:], ", "), "other", strings.Join(other[:], ", ")))
	p.add(`<rect x=".5" y=".5" width="199" height="129" rx="8" fill="none" stroke="#000"/><path d="M6 54H194" stroke="#999"/>`)
	pit := func(column, y int, count, look string) {
		x := 4 + cell/2 + cell*column
		fmt.Fprintf(p, `<circle cx="%d" cy="%d" r="10.5" %s/>`, x, y, look)
		if count != "0" {
			p.add(`<text x="%d" y="%d" font-size="12" font-weight="bold">%s</text>`, x, y+5, count)
		}
	}
	for column := range columns {
		const theirs = `fill="none" stroke="#888"`
		pit(column, 15, other[columns-1-column], theirs)
		pit(column, 39, other[columns+column], theirs)
		for row, number := range [...]int{game.Pits - column, 1 + column} {
			y, look := 78+36*row, `fill="none" stroke="#000"`
			if game.Pit(number) == marked {
				look = `fill="#ddd" stroke="#000" stroke-width="2.5"`
			}
			pit(column, y, own[number-1], look)
			p.add(`<text x="%d" y="%d" font-size="9">%d</text>`, 4+cell/2+cell*column, y-13, number)
		}
	}
	p.add(`</svg>`)
}
