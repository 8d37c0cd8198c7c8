// Package boardview shows an Igisoro board and animates the steps of a turn.
//
// It knows no rules: it is handed steps and marks, and reports taps.
package boardview

import (
	"iter"
	"strconv"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/paint"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// Mark is a set of signs on a pit. Each has its own shape as well as colour.
type Mark uint16

// The marks.
const (
	Playable   Mark = 1 << iota // a green ring
	Selected                    // a thick cream ring
	Prey                        // a dashed gold ring: about to be eaten
	Suggested                   // a gold ring with a star
	Danger                      // a dotted coral ring with a warning sign
	LastMove                    // the pit's number on a dark tag
	Reversible                  // a turning arrow
	Hidden                      // an x in place of the seeds
	Answer                      // no sign, but the pit can be tapped as an answer
)

// Marks is everything shown on the board besides the seeds.
type Marks struct {
	pits [2][game.Pits]Mark

	// From and To, when both are set, are joined by a dotted arc.
	From, To Spot

	// Veiled sides are covered with a cloth.
	Veiled [2]bool

	// Unnumbered leaves the pits' numbers out.
	Unnumbered bool

	// Uncounted leaves the counts of seeds out.
	Uncounted bool

	// Bare leaves out all but the wood and the seeds.
	Bare bool
}

// Add puts a mark on the given pits.
func (m *Marks) Add(mark Mark, spots ...Spot) {
	for _, s := range spots {
		m.pits[s.Player][s.Pit-1] |= mark
	}
}

// Remove takes a mark off a pit.
func (m *Marks) Remove(mark Mark, s Spot) { m.pits[s.Player][s.Pit-1] &^= mark }

// Has reports whether a pit has a mark.
func (m *Marks) Has(mark Mark, s Spot) bool { return m.pits[s.Player][s.Pit-1]&mark != 0 }

// Hides reports whether a pit's seeds are kept from view.
func (m *Marks) Hides(s Spot) bool { return m.Veiled[s.Player] || m.Has(Hidden, s) }

// seed is one sprite. It lies at its slot in a heap, or is on its way there.
type seed struct {
	number       int // picks its shade
	from         paint.Point
	flown, takes float32 // seconds at normal speed; it has settled when flown reaches takes
}

// View is a board on screen.
type View struct {
	Near  game.Player // whose rows are at the bottom
	Marks Marks

	geometry geometry
	heaps    [2][game.Pits][]seed
	hand     []seed
	handAt   paint.Point
	sowing   sowing
	settling float32 // how long until no seed is in flight
}

// New returns a board that shows a position.
func New(p game.Position, near game.Player) *View {
	v := &View{Near: near}
	v.Set(p.Sides)
	return v
}

// Spots yields the pits in reading order: by rows from the top left.
func (v *View) Spots() iter.Seq[Spot] {
	return func(yield func(Spot) bool) {
		for i := range rows * columns {
			if !yield(SpotAt(i%columns, i/columns, v.Near)) {
				return
			}
		}
	}
}

// Seeds returns how many seeds a pit shows now.
func (v *View) Seeds(s Spot) int { return len(*v.heap(s)) }

// Total returns how many seeds a player shows now, those in their hand included.
func (v *View) Total(p game.Player) int {
	total := 0
	for _, heap := range v.heaps[p] {
		total += len(heap)
	}
	if p == v.sowing.mover {
		total += len(v.hand)
	}
	return total
}

func (v *View) heap(s Spot) *[]seed { return &v.heaps[s.Player][s.Pit-1] }

func (v *View) center(s Spot) paint.Point { return v.geometry.center(s.Cell(v.Near)) }

// Set shows other seeds, which may be fewer than 64, and drops any sowing under
// way. Seeds that must move glide to their places.
func (v *View) Set(sides [2]game.Side) {
	const glide = 0.3
	loose := v.lift(&v.hand, 0, v.handAt, 0)
	var spots []Spot
	for i := range 2 * game.Pits {
		s := Spot{game.Player(i / game.Pits), game.Pit(i%game.Pits + 1)}
		spots = append(spots, s)
		loose = append(loose, v.lift(v.heap(s), sides[s.Player].Seeds(s.Pit), v.center(s), s.salt())...)
	}
	for i, s := range spots {
		for v.Seeds(s) < min(sides[s.Player].Seeds(s.Pit), game.TotalSeeds) {
			if len(loose) == 0 {
				*v.heap(s) = append(*v.heap(s), seed{number: 5*i + 3*v.Seeds(s)})
				continue
			}
			v.throw(v.heap(s), glide, loose[0])
			loose = loose[1:]
		}
	}
	v.sowing = sowing{}
}

func (s Spot) salt() int { return 3*int(s.Pit) + 5*int(s.Player) }

// lift takes all but the first keep seeds from a heap at center, noting where
// each of them is.
func (v *View) lift(heap *[]seed, keep int, center paint.Point, salt int) (lifted []seed) {
	for i := keep; i < len(*heap); i++ {
		s := (*heap)[i]
		s.from, _ = s.place(v.geometry.slot(center, i, salt))
		lifted = append(lifted, s)
	}
	*heap = (*heap)[:min(keep, len(*heap))]
	return lifted
}

// throw sends lifted seeds to a heap.
func (v *View) throw(heap *[]seed, takes float32, seeds ...seed) {
	for _, s := range seeds {
		s.flown, s.takes = 0, takes
		*heap = append(*heap, s)
	}
	v.settling = max(v.settling, takes)
}

// place returns where a seed is, and how far along its flight, from 0 to 1.
func (s seed) place(slot paint.Point) (paint.Point, float32) {
	if s.flown >= s.takes {
		return slot, 1
	}
	along := paint.Smooth(s.flown / s.takes)
	return s.from.Toward(slot, along), along
}

// Picture returns the board as an image with the given description.
func (v *View) Picture(description string) *ui.Node {
	return v.node(func() {}).Named(description).As(host.Image)
}

func (v *View) node(placePits func()) *ui.Node {
	return ui.Picture(v.draw).HeightFor(Height).Arranged(func(r paint.Rect) {
		if fitted := fit(r); fitted != v.geometry {
			v.handAt = fitted.follow(v.geometry, v.handAt)
			v.geometry = fitted
			v.Settle()
		}
		placePits()
	})
}

// Controls returns the board as 32 buttons. Tab reaches the one at tabStop, and
// the arrow keys the others. A pit is disabled unless it is marked Playable
// or Answer, yet is still reported to tap.
func (v *View) Controls(name string, pitName func(Spot) string, tabStop Spot, tap func(Spot)) *ui.Node {
	pits := make([]*ui.Node, 0, rows*columns)
	for s := range v.Spots() {
		meaning := host.Node{
			ID: v.ID(s), Role: host.Button, Name: pitName(s), Short: strconv.Itoa(v.Seeds(s)),
			Disabled: !v.Marks.Has(Playable|Answer, s), SkipTab: s != tabStop,
		}
		if v.Marks.Hides(s) {
			meaning.Short = "?"
		}
		pit := ui.Custom(meaning, func(c *paint.Canvas, n *ui.Node, state ui.State) {
			if !n.Meaning.Disabled && (state.Hovered || state.Pressed) {
				c.Disc(v.center(s), v.geometry.radius, paint.White.Alpha(0.14))
			}
		}).Radius(12).OnActivate(func() { tap(s) })
		if s == tabStop {
			pit.Default()
		}
		pits = append(pits, pit)
	}
	return v.node(func() {
		for i, pit := range pits {
			pit.Bounds = v.geometry.cell(i%columns, i/columns)
		}
	}).Add(pits...).ID("board").Named(name)
}

// ID returns the node ID of a pit's button.
func (v *View) ID(s Spot) string {
	if s.Player == v.Near {
		return "pit-near-" + strconv.Itoa(int(s.Pit))
	}
	return "pit-far-" + strconv.Itoa(int(s.Pit))
}

// SpotOf returns the pit whose button has the given ID.
func (v *View) SpotOf(id string) (Spot, bool) {
	for s := range v.Spots() {
		if v.ID(s) == id {
			return s, true
		}
	}
	return Spot{}, false
}
