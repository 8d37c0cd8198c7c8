package scenes

import (
	"strconv"
	"strings"
	"time"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/host"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
)

// doubleClick is the time within which a second tap on the pit just sown is taken
// for part of the first, not for a wish to skip.
const doubleClick = 300 * time.Millisecond

// picking is a person's choice of a pit, by pointer or keyboard.
type picking struct {
	selected game.Pit       // waits for a second tap
	tabStop  boardview.Spot // the pit that Tab leads to

	sownAt time.Time

	typed   int // the pit number typed so far
	typedAt time.Time
}

func (t *table) tap(s boardview.Spot) {
	switch seeds := t.board.Seeds(s); {
	case t.board.Sowing() && s == t.last && t.now().Sub(t.sownAt) < doubleClick:
	case t.board.Sowing():
		t.board.Skip()
	case t.turn != nil:
		t.askChoice()
	case t.onTap != nil && t.onTap(s):
	case t.onMove == nil:
		t.refuse(t.closed)
	case s.Player != t.position.Mover():
		t.refuse(t.t("refuse.theirs"))
	case seeds == 0:
		t.refuse(t.t("refuse.empty", "pit", s.Pit))
	case seeds == 1:
		t.refuse(t.t("refuse.single", "pit", s.Pit))
	case t.needsConfirming(s) && t.selected != s.Pit:
		t.selectPit(s.Pit)
	default:
		t.commit(s.Pit)
	}
}

// needsConfirming reports whether a tap only selects. A finger can't hover, so
// a preview that it hasn't seen yet takes a tap of its own.
func (t *table) needsConfirming(s boardview.Spot) bool {
	return t.settings.Confirm || t.previewing() && t.pointedAt() != s.Pit
}

func (t *table) previewing() bool { return t.settings.Preview && t.beforeSow == nil }

// pointedAt returns the playable pit under the mouse or the keyboard's focus, or 0.
func (t *table) pointedAt() game.Pit {
	id := t.root.Hovered()
	if t.root.UsingKeyboard() {
		id = t.root.Focused()
	}
	if s, ok := t.board.SpotOf(id); ok && s.Player == t.position.Mover() && t.board.Seeds(s) >= 2 {
		return s.Pit
	}
	return 0
}

func (t *table) refuse(why string) {
	if why != "" {
		t.selected = 0
		t.tell(why, "")
	}
}

func (t *table) selectPit(pit game.Pit) {
	t.selected = pit
	line := t.t("pit.near", "pit", pit, "n", t.position.Sides[t.position.Mover()].Seeds(pit))
	if t.previewing() {
		line, _ = t.describeLap(t.firstLap(pit))
	}
	t.tell(line, t.t("sow.again"))
}

// firstLap returns the drops of a pit's first lap, sown forwards, and the step after them.
func (t *table) firstLap(pit game.Pit) (steps []game.Step) {
	turn, _ := t.rules.Begin(t.position, pit) // the pit is playable
	turn.Next()
	_ = turn.Choose(game.Forward) // refused unless there is a choice of ways
	for range t.position.Sides[t.position.Mover()].Seeds(pit) + 1 {
		steps = append(steps, turn.Next())
	}
	return steps
}

func (t *table) commit(pit game.Pit) {
	t.selected = 0
	t.root.Focus(t.board.ID(boardview.Spot{Player: t.position.Mover(), Pit: pit}))
	if t.beforeSow != nil {
		t.beforeSow(pit)
		return
	}
	t.sow(pit)
}

// cancel drops a selection or skips the sowing, and reports whether there was either.
func (t *table) cancel() bool {
	switch {
	case t.board.Sowing():
		t.board.Skip()
	case t.selected != 0:
		t.selected = 0
		t.say("", "")
	default:
		return false
	}
	return true
}

// key handles the board's own keys: a pit's number goes to it, and R and C read
// out the row and the column.
func (t *table) key(e host.Event) bool {
	at, onPit := t.board.SpotOf(t.root.Focused())
	if !onPit || e.Control {
		return false
	}
	column, row := at.Cell(t.board.Near)
	digit, err := strconv.Atoi(e.Text)
	switch {
	case err == nil:
		t.typeDigit(digit)
	case strings.EqualFold(e.Text, "r"):
		t.readOut("read.row", 8, func(i int) boardview.Spot { return boardview.SpotAt(i, row, t.board.Near) })
	case strings.EqualFold(e.Text, "c"):
		t.readOut("read.column", 4, func(i int) boardview.Spot { return boardview.SpotAt(column, i, t.board.Near) })
	default:
		return false
	}
	return true
}

func (t *table) typeDigit(digit int) {
	if t.now().Sub(t.typedAt) > 1500*time.Millisecond || !game.Pit(10*t.typed+digit).Valid() {
		t.typed = 0
	}
	t.typed, t.typedAt = 10*t.typed+digit, t.now()
	if pit := game.Pit(t.typed); pit.Valid() {
		t.root.Focus(t.board.ID(boardview.Spot{Player: t.inHand(), Pit: pit}))
	}
}

// inHand returns the side that the person at the keyboard is playing.
func (t *table) inHand() game.Player {
	if t.onMove != nil {
		return t.position.Mover()
	}
	return t.board.Near
}

func (t *table) readOut(key string, pits int, spot func(int) boardview.Spot) {
	names, counts := make([]string, pits), make([]string, pits)
	for i := range pits {
		names[i], counts[i] = t.pitName(spot(i)), strconv.Itoa(t.board.Seeds(spot(i)))
		if t.board.Marks.Hides(spot(i)) {
			counts[i] = "?"
		}
	}
	t.say(strings.Join(counts, "  "), t.t(key))
	t.host.Announce(t.t(key) + " " + strings.Join(names, ". "))
}

func (t *table) pitName(s boardview.Spot) string {
	key := "pit.near"
	if s.Player != t.board.Near {
		key = "pit.far"
	}
	if t.board.Marks.Hides(s) {
		return t.t(key+".hidden", "pit", s.Pit)
	}
	return t.t(key, "pit", s.Pit, "n", t.board.Seeds(s))
}
