package scenes

import (
	"strconv"
	"time"

	"github.com/igisoro/igisoro/assets"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

func (a *app) openPuzzleLink(name string) {
	list := newPuzzleList(a)
	a.push(list)
	switch number, _ := strconv.Atoi(name); {
	case name == "daily":
		list.open(a.dailyPuzzle())
	case number >= 1 && number <= len(list.puzzles):
		list.open(number - 1)
	default:
		a.notify(a.t("puzzles.unknown", "total", len(list.puzzles)))
	}
}

// today returns the device's date, in days since 1970.
func (a *app) today() int {
	year, month, day := a.now().Date()
	return int(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
}

// dailyPuzzle returns the place in the list of today's puzzle, which is the same
// for everyone. The stride is a prime, so that each puzzle comes once before
// any comes again, and long, so that the grades vary.
func (a *app) dailyPuzzle() int {
	const stride = 151
	return max(0, a.today()) * stride % len(assets.Puzzles())
}

// puzzleList offers the daily puzzle, and the others a grade at a time.
type puzzleList struct {
	*app
	puzzles []assets.Puzzle
	grade   int
}

func newPuzzleList(a *app) *puzzleList {
	l := &puzzleList{app: a, puzzles: assets.Puzzles()}
	l.grade = l.puzzles[l.unsolvedFrom(0)].Grade
	return l
}

func (l *puzzleList) title() string { return l.t("puzzles") }

// unsolvedFrom returns the first unsolved puzzle from i on, going round at the
// end. If all are solved, it is i.
func (l *puzzleList) unsolvedFrom(i int) int {
	for n := range l.puzzles {
		if next := (i + n) % len(l.puzzles); !l.progress.Solved(next) {
			return next
		}
	}
	return i % len(l.puzzles)
}

func (l *puzzleList) open(i int) { l.push(newPuzzleScene(l, i)) }

func (l *puzzleList) view() *ui.Node {
	today := l.dailyPuzzle()
	daily := ui.Card("puzzles.daily", art.Star, l.t("puzzles.daily"), l.t("puzzles.grade", "n", l.puzzles[today].Grade), func() { l.open(today) })
	if l.progress.Daily == l.today() {
		daily = ui.Card("puzzles.daily", art.Check, l.t("puzzles.daily"), l.t("puzzles.daily.done"), func() { l.open(today) })
	}
	var grades []string
	for grade := range assets.MaxGrade {
		grades = append(grades, strconv.Itoa(grade+1))
	}
	var buttons []*ui.Node
	for _, i := range l.ofGrade(l.grade) {
		buttons = append(buttons, l.puzzleButton(i))
	}
	return l.page(l.title(), l.playButton(func() { l.open(l.unsolvedFrom(l.ofGrade(l.grade)[0])) }),
		daily,
		ui.Segments("puzzles.grades", l.t("puzzles.grades"), grades, l.grade-1, func(i int) { l.grade = i + 1 }),
		l.gradeProgress(l.grade).Pad(4, 0),
		ui.Grid(int(min(l.viewport.Width, pageWidth)/68), buttons...),
	)
}

// ofGrade returns the places in the list of a grade's puzzles. Every grade has some.
func (l *puzzleList) ofGrade(grade int) (places []int) {
	for i, puzzle := range l.puzzles {
		if puzzle.Grade == grade {
			places = append(places, i)
		}
	}
	return places
}

func (l *puzzleList) gradeProgress(grade int) *ui.Node {
	places, solved := l.ofGrade(grade), 0
	for _, i := range places {
		if l.progress.Solved(i) {
			solved++
		}
	}
	count := l.t("puzzles.solved", "n", solved, "total", len(places))
	return ui.Column(ui.Note(count).Silent(), ui.Progress(count, solved, len(places))).Gap(6)
}

func (l *puzzleList) puzzleButton(i int) *ui.Node {
	number := strconv.Itoa(i + 1)
	button := ui.Button("puzzle."+number, number, func() { l.open(i) }).Named(l.t("puzzle", "n", i+1)).Pad(0, 0).Gap(0)
	if l.progress.Solved(i) {
		button.Color(art.Green).WithIcon(art.Check).Described(l.t("puzzle.solved"))
	}
	return button
}
