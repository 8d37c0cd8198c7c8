package schoolsite

import (
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/school"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
)

func createClass(v *visit) error {
	var class school.Class
	err := v.write(func(tx *store.Tx) (err error) {
		class, err = v.school.CreateClass(tx, v.field("name"))
		return err
	})
	return v.finish(err, classPath(class)+"/add", showHome)
}

func showClass(v *visit) error {
	pupils, err := v.school.ClassProgress(v.q, v.class)
	if err != nil {
		return err
	}
	return v.render("class", data{"Pupils": pupils})
}

func renameClass(v *visit) error {
	err := v.write(func(tx *store.Tx) error { return v.school.RenameClass(tx, v.class, v.field("name")) })
	return v.finish(err, classPath(v.class)+"?done=saved", showClass)
}

func removeClass(v *visit) error {
	return v.finish(v.write(v.class.Remove), home+"?done=class-removed", nil)
}

// tournament returns the class's pupils and rounds.
func (v *visit) tournament() ([]school.Pupil, []school.Round, error) {
	pupils, err := v.school.Pupils(v.q, v.class)
	if err != nil {
		return nil, nil, err
	}
	rounds, err := v.school.Rounds(v.q, v.class)
	return pupils, rounds, err
}

func showRounds(v *visit) error {
	pupils, rounds, err := v.tournament()
	if err != nil {
		return err
	}
	return v.render("rounds", data{
		"Pupils": pupils, "Rounds": rounds, "Next": school.NextRound(rounds), "Standings": school.Standings(pupils, rounds),
	})
}

func pairRound(v *visit) error {
	var absent []int64
	for _, id := range v.r.PostForm["absent"] {
		absent = append(absent, number(id))
	}
	err := v.write(func(tx *store.Tx) error {
		return v.school.PairRound(tx, v.class, int(number(v.field("round"))), absent)
	})
	return v.finish(err, classPath(v.class)+"/rounds", showRounds)
}

func changeRounds(change func(school.Class, *store.Tx) error) page {
	return func(v *visit) error {
		return v.finish(v.write(func(tx *store.Tx) error { return change(v.class, tx) }), classPath(v.class)+"/rounds", nil)
	}
}
