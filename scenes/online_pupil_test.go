package scenes

import (
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/igisoro/igisoro/assets"
	"github.com/igisoro/igisoro/game/lesson"
)

// practise answers exercises rightly in a new set, and returns to the menu.
func (p *player) practise(answers int) {
	set := lesson.Set{Topic: lesson.Topics()[0], Number: 1}
	p.app.home()
	p.app.openSetLink(string(set.Topic) + "-1")
	p.frame()
	p.press("Start")
	for _, e := range set.Exercises()[:answers] {
		p.give(e, e.Answer())
		p.press("Next")
	}
	p.escapeToMenu()
}

// expectProgress waits for the server to hold a pupil's record as "done right total".
func (n *network) expectProgress(name, activity, want string) {
	n.t.Helper()
	db := n.database()
	n.until(fmt.Sprint(name, " at ", want, " in ", activity), func() bool {
		var got string
		err := db.QueryRow(`SELECT done || ' ' || correct || ' ' || total FROM progress JOIN accounts a ON a.id = account_id
			WHERE a.name = $1 AND activity = $2`, name, activity).Scan(&got)
		if err != nil && !errors.Is(err, sql.ErrNoRows) {
			n.t.Fatal(err)
		}
		return got == want
	})
}

func TestPracticeCountsOnlyForThePupilWhoIsSignedIn(t *testing.T) {
	n := newNetwork(t)
	shared, home := n.signUp("Keza"), n.signUp("Mugisha")
	shared.press("Sign out")
	home.press("Sign out")
	n.operate("create-school", "Example School", "Uwera")
	n.operate("enrol", "Example School", "Keza", "Mugisha")
	signIn := func(p *player, name string) {
		p.escapeToMenu()
		p.press("Someone online")
		p.enter(name, "inka ebyiri", "Sign in")
		p.see("Signed in as " + name)
	}

	shared.practise(5) // anyone's
	signIn(shared, "Keza")
	shared.practise(3)
	if !shared.heard("This practice counts for Keza") {
		t.Error("the pupil is not told whose practice it is")
	}
	n.expectProgress("Keza", "practice.landing", "3 3 0")
	shared.press("Sign out") // on the menu, as the computer counts as shared
	signIn(shared, "Mugisha")
	shared.practise(1)
	n.expectProgress("Mugisha", "practice.landing", "1 1 0")

	shared.unplug()
	n.until("the loss to be noticed", func() bool { return shared.app.remote.client.Trouble() != nil })
	shared.practise(2)
	signIn(home, "Mugisha")
	home.practise(4)
	n.expectProgress("Mugisha", "practice.landing", "5 5 0")
	shared.unplugged = false
	shared.reload()
	n.expectProgress("Mugisha", "practice.landing", "7 7 0")
	n.expectProgress("Keza", "practice.landing", "3 3 0")

	shared.app.openStudyLink(map[string]string{"puzzle": "1"})
	shared.frame()
	shared.solve(assets.Puzzles()[0])
	n.expectProgress("Mugisha", "puzzles", fmt.Sprint("1 1 ", len(assets.Puzzles())))

	shared.app.progress.Stage++
	shared.app.saveProgress()
	n.expectProgress("Mugisha", "tutorial", fmt.Sprint("1 1 ", len(lesson.Tutorial())))
	if strings.Contains(string(shared.stored[accountKey]), "Keza") {
		t.Error("the last pupil's name is still on the computer")
	}
}
