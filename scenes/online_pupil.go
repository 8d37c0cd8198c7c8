package scenes

import (
	"time"

	"github.com/igisoro/igisoro/assets"
	"github.com/igisoro/igisoro/game/lesson"
	"github.com/igisoro/igisoro/game/save"
)

// remindAfter is the pause in practice after which the pupil is told again
// whose it counts as, in case someone else has sat down.
const remindAfter = 3 * time.Minute

// practised is the device's progress when it was last looked at. Only what is
// added while a pupil is signed in is theirs: the rest may be anyone's.
type practised struct {
	tallies map[string]save.Tally // by activity
	stage   int
}

func (a *app) practisedSoFar() practised {
	solved := a.progress.SolvedCount()
	tallies := map[string]save.Tally{"calls": a.progress.Calls, "puzzles": {Done: solved, Right: solved}}
	for topic, practice := range a.progress.Practice {
		tallies["practice."+topic] = practice.Answers
	}
	return practised{tallies, a.progress.Stage}
}

// creditPupil follows each change to the progress, and passes it on to the
// teachers of whoever is signed in.
func (a *app) creditPupil() {
	r := &a.remote
	was := r.practised
	if r.practised = a.practisedSoFar(); r.client == nil || !r.client.Pupil() {
		return
	}
	for activity, now := range r.practised.tallies {
		a.credit(activity, save.Tally{Done: now.Done - was.tallies[activity].Done, Right: now.Right - was.tallies[activity].Right})
	}
	if r.practised.stage != was.stage {
		a.credit("tutorial", save.Tally{Done: 1, Right: 1})
	}
}

func (a *app) credit(activity string, done save.Tally) {
	if done.Done <= 0 {
		return
	}
	r, limit := &a.remote, 0
	switch activity {
	case "tutorial":
		limit = len(lesson.Tutorial())
	case "puzzles":
		limit = len(assets.Puzzles())
	}
	r.client.Credit(activity, done, limit)
	if a.now().Sub(r.credited) > remindAfter {
		a.notify(a.t("account.credit", "name", r.client.Account.Name))
	}
	r.credited = a.now()
}
