package ai

import (
	"math/rand/v2"

	"github.com/igisoro/igisoro/ai/internal/board"
	"github.com/igisoro/igisoro/game"
)

// Engine does one piece of work at a time: starting another stops the last. It
// holds about 2 MB, so keep one rather than making one for each move. It is not
// safe for concurrent use, and work left unfinished must be stopped.
type Engine struct {
	searcher searcher
	seeds    *rand.Rand // gives each piece of work its own randomness
}

// NewEngine returns an engine. Two engines with the same seed that are asked
// the same things give the same answers.
func NewEngine(seed uint64) *Engine { return &Engine{seeds: newRandom(seed)} }

func newRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0x1615040)) }

// begin makes t the engine's work. Nothing carries over from earlier work, so
// the result doesn't depend on how far that got.
func (e *Engine) begin(t *task, rules game.Rules, work func(*searcher, *rand.Rand)) {
	s := &e.searcher
	if s.task != nil {
		s.task.Stop()
	}
	s.task, s.generator = t, newGenerator(rules)
	s.nodes, s.nextBreath, s.stopped, s.plain = 0, 0, false, false
	s.allow(0)
	s.table.forget()
	random := newRandom(e.seeds.Uint64())
	t.start(func() { work(s, random) })
}

// Search is the work of choosing one move.
type Search struct {
	task
	rules    game.Rules
	position game.Position
	root     root
}

// Think starts choosing a level's move in the last position of g, which may
// change afterwards. In an opening played at once it doesn't look at the
// opponent's moves.
func (e *Engine) Think(g *game.Game, level Level) *Search {
	style := styles[min(level, Champion)]
	return e.search(g, func(s *searcher, r *root, random *rand.Rand) {
		if random.IntN(100) >= style.random && len(r.moves) > 1 {
			s.deepen(r, style.limits)
		}
	})
}

func (e *Engine) search(g *game.Game, choose func(*searcher, *root, *rand.Rand)) *Search {
	search := &Search{rules: g.Rules(), position: g.Position()}
	if mover := search.position.Mover(); search.rules.Together && search.rules.InOpening(search.position) {
		search.position.Sides[mover.Opponent()] = g.At(0).Sides[mover.Opponent()]
	}
	e.begin(&search.task, search.rules, func(s *searcher, random *rand.Rand) {
		if search.position.Result() == game.Unfinished {
			s.open(&search.root, board.From(search.position), random)
			choose(s, &search.root, random)
		}
	})
	return search
}

// Move returns the move chosen, or the best so far if the search is not over.
// It is the zero Move if the game is over or the search has never been run.
func (s *Search) Move() game.Move {
	if len(s.root.moves) == 0 {
		return game.Move{}
	}
	return s.root.best().notate(s.rules, s.position)
}
