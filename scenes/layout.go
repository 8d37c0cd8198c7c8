package scenes

import (
	"slices"

	"github.com/igisoro/igisoro/ai"
	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/boardview"
	"github.com/igisoro/igisoro/scenes/internal/paint"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// sideSeeds is what each player lays out.
const sideSeeds = game.TotalSeeds / 2

// layOutSeeds has each player lay out their side, the first player first, and
// then starts the game.
func (a *app) layOutSeeds(p plan) {
	seats := localMatch{app: a, plan: p, game: game.New(p.rules)}
	var (
		start  game.Position
		layOut func(game.Player)
	)
	layOut = func(player game.Player) {
		done := func(side game.Side) {
			if start.Sides[player] = side; player == game.First {
				layOut(game.Second)
				return
			}
			p.from = &start
			a.begin(p)
		}
		if seats.isComputer(player) {
			done(ai.Arrange(p.level, a.random.Uint64()))
		} else {
			a.openFromMenu(newLayoutScene(a, start, player, p.bottom, seats.seat(player), done))
		}
	}
	layOut(game.First)
}

// layoutScene is the editor in which seeds are moved by hand: one player's 32
// (kugereka), or all 64 of a position.
type layoutScene struct {
	*table
	players []game.Player // whose pits can be changed
	handful int           // the seeds that a tap puts in, or takes out if negative

	// The scene's maker sets these.
	name string // the title's key
	who  string
	exit action
	done func([2]game.Side)
}

// handfuls are what a tap can do.
var handfuls = []int{-game.TotalSeeds, -1, 1, 4}

// newLayoutScene edits player's side of a board whose other side may be empty.
// Any 32 seeds in 16 pits include a pit that can be played.
func newLayoutScene(a *app, board game.Position, player, near game.Player, who seat, done func(game.Side)) *layoutScene {
	board.Sides[player] = game.Common().Start().Sides[player]
	l := newSeedEditor(a, board, near, player)
	l.name, l.who = "layout", who.name
	l.exit = action{key: "menu", do: a.home}
	l.done = func(sides [2]game.Side) { done(sides[player]) }
	return l
}

func newSeedEditor(a *app, board game.Position, near game.Player, players ...game.Player) *layoutScene {
	l := &layoutScene{table: newTable(a, game.Common(), board, near), players: players, handful: -game.TotalSeeds}
	l.tabStop = boardview.Spot{Player: players[0], Pit: 9}
	l.onTap = l.edit
	l.decorate = func(marks *boardview.Marks) {
		for s := range l.board.Spots() {
			if slices.Contains(players, s.Player) {
				marks.Add(boardview.Playable, s)
			}
		}
	}
	l.report()
	return l
}

func (l *layoutScene) title() string { return l.t(l.name) }

// held returns the seeds that are still to be put down.
func (l *layoutScene) held() (seeds int) {
	for _, p := range l.players {
		seeds += sideSeeds - l.position.Sides[p].Total()
	}
	return seeds
}

func (l *layoutScene) edit(s boardview.Spot) bool {
	seeds := l.position.Sides[s.Player].Seeds(s.Pit)
	change := min(max(l.handful, -seeds), l.held())
	switch {
	case !slices.Contains(l.players, s.Player):
		l.refuse(l.t("layout.theirs"))
	case change == 0 && l.handful > 0:
		l.refuse(l.t("layout.spent"))
	case change == 0:
		l.refuse(l.t("layout.empty"))
	default:
		l.position.Sides[s.Player][s.Pit-1] = uint8(seeds + change)
		l.changed()
		l.sound(stepSound(game.Step{Kind: game.Drop, Pit: s.Pit}))
	}
	return true
}

// fill gives each side that can be changed the seeds that side returns.
func (l *layoutScene) fill(side func() game.Side) {
	for _, p := range l.players {
		l.position.Sides[p] = side()
	}
	l.changed()
}

func (l *layoutScene) changed() {
	l.jump(l.position)
	l.report()
}

func (l *layoutScene) report() {
	if n := l.held(); n > 0 {
		l.tell(l.t("layout.hand", "n", n), l.t("layout.hand.detail"))
		return
	}
	l.tell(l.t("layout.full", "n", sideSeeds*len(l.players)), l.t("layout.full.detail"))
}

func (l *layoutScene) view() *ui.Node {
	tools := ui.Segments("layout.tap", l.t("layout.tap"), []string{l.t("layout.lift"), "−1", "+1", "+4"},
		slices.Index(handfuls, l.handful), func(i int) { l.handful = handfuls[i] })
	return l.arrange(stage{
		heading: stageHeading(l.title(), l.who).Align(paint.Right),
		exit:    l.exit,
		board:   l.boardNode(),
		near:    tools,
		talk:    l.talkNode(),
		actions: []action{
			{key: "layout.clear", do: func() {
				l.fill(func() game.Side { return game.Side{} })
				l.handful = 4
			}},
			{key: "layout.mix", do: func() { l.fill(func() game.Side { return ai.Arrange(ai.Beginner, l.random.Uint64()) }) }},
			{key: "done", do: func() { l.done(l.position.Sides) }, disabled: l.held() > 0, primary: true},
		},
	})
}
