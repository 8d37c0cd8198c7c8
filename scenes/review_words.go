package scenes

import (
	"strings"

	"github.com/igisoro/igisoro/ai"
	"github.com/igisoro/igisoro/game"
)

// markKeys are the keys of the marks' names.
var markKeys = [...]string{ai.Mistake: "review.mistake", ai.MissedCapture: "review.capture", ai.MissedWin: "review.win"}

// comment says which move was played in the position shown, and how good it was.
func (r *reviewScene) comment() {
	mover := r.seats[r.position.Mover()]
	if r.at == r.game.Len() {
		if r.end.result == game.Unfinished {
			r.say(r.aboutSeat("turn", mover), r.standing(r.at-1))
			return
		}
		r.say(r.endTitle(r.end, r.seats), r.endReason(r.end, r.seats, r.position))
		return
	}
	move, outcome := r.game.Move(r.at)
	key := "last.sowed"
	if outcome.Eaten > 0 {
		key = "last.ate"
	}
	line, v := r.aboutSeat(key, mover, "pit", move.Pit, "n", outcome.Eaten), r.verdict(r.at)
	if v.Mark == ai.Fine {
		r.say(line, r.standing(r.at))
		return
	}
	why := r.gain(v)
	if v.Mark == ai.Mistake && v.Proved != game.Unfinished {
		why = r.standing(r.at)
	}
	r.say(line, r.t("review.better", "mark", r.t(markKeys[v.Mark]), "move", r.moveName(v.Better))+" "+why)
}

// gain says what the better move would have done.
func (r *reviewScene) gain(v ai.Verdict) string {
	switch v.Mark {
	case ai.MissedWin:
		return r.t("why.wins", "n", v.WinsIn)
	case ai.MissedCapture:
		return r.t("why.eats", "n", v.Eats)
	}
	return r.t("why.keeps")
}

// standing says who stood better after move i, once that is known.
func (r *reviewScene) standing(i int) string {
	const level = 4 // the largest lead that is not worth a mention
	v := r.verdict(i)
	leader := game.First
	if v.Lead < 0 {
		leader = game.Second
	}
	switch winner, proved := v.Proved.Winner(); {
	case i < 0 || !r.analysed() && !proved && v.Lead == 0:
		return ""
	case r.game.At(i+1).Result() != game.Unfinished:
		return r.t("why.ends")
	case proved && v.Moves > 0:
		return r.aboutSeat("review.proved.in", r.seats[winner], "n", v.Moves)
	case proved:
		return r.aboutSeat("review.proved", r.seats[winner])
	case max(v.Lead, -v.Lead) <= level:
		return r.t("review.level")
	}
	return r.aboutSeat("review.leads", r.seats[leader])
}

// slips says how many of a player's moves are marked, once that is known.
func (r *reviewScene) slips(p game.Player) string {
	count := 0
	for _, i := range r.marked() {
		if r.game.At(i).Mover() == p {
			count++
		}
	}
	switch {
	case !r.analysed() || r.game.Len() == 0:
		return ""
	case count == 0:
		return r.t("review.slips.none")
	}
	return r.t("review.slips", "n", count)
}

func (r *reviewScene) tally(p game.Player) string { return r.seats[p].name + ": " + r.slips(p) + "." }

// moveName words a move as its pit and its first choices: "pit 9 (then Eat, I pass)".
func (a *app) moveName(move game.Move) string {
	const most = 3
	name := a.t("move.pit", "pit", move.Pit)
	var choices []string
	for _, c := range move.Choices[:min(most, len(move.Choices))] {
		choices = append(choices, a.t(choiceKey(game.Choice(c))))
	}
	if len(move.Choices) > most {
		choices = append(choices, "…")
	}
	if choices == nil {
		return name
	}
	return a.t("move.choices", "move", name, "choices", strings.Join(choices, ", "))
}
