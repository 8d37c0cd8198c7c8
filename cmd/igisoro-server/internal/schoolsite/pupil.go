package schoolsite

import (
	"net"
	"net/url"
	"slices"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/school"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
)

// shownGames is how many of a pupil's games their page lists.
const shownGames = 50

func showPupil(v *visit) error {
	progress, err := v.school.Progress(v.q, v.pupil)
	if err != nil {
		return err
	}
	games, err := v.school.Games(v.q, v.pupil, shownGames)
	if err != nil {
		return err
	}
	classes, err := v.school.Classes(v.q)
	if err != nil {
		return err
	}
	return v.render("pupil", data{"Pupil": progress, "Games": games, "Classes": classes})
}

func placePupil(v *visit) error {
	err := v.write(func(tx *store.Tx) error {
		return v.school.Place(tx, v.pupil.ID, number(v.field("class")), v.field("name"))
	})
	return v.finish(err, pupilPath(v.pupil.ID)+"?done=saved", showPupil)
}

func removePupil(v *visit) error {
	err := v.write(func(tx *store.Tx) error { return v.school.RemovePupil(tx, v.pupil.ID) })
	return v.finish(err, classPath(v.class)+"?done=pupil-removed", nil)
}

func resetPupil(v *visit) error {
	return v.finish(v.teacher.ResetPasswords(v.r.Context(), v.db, v.pupil), pupilPath(v.pupil.ID)+"/card", nil)
}

func resetClass(v *visit) error {
	pupils, err := v.school.Pupils(v.q, v.class)
	if err == nil {
		err = v.teacher.ResetPasswords(v.r.Context(), v.db, pupils...)
	}
	return v.finish(err, classPath(v.class)+"/cards", nil)
}

// showCards shows a class's cards, or one pupil's. They give the game's address
// as the teacher reached it.
func showCards(v *visit) error {
	cards, err := v.teacher.Cards(v.q, v.class)
	if err != nil {
		return err
	}
	if v.pupil.ID != 0 {
		cards = slices.DeleteFunc(cards, func(card school.Card) bool { return card.ID != v.pupil.ID })
	}
	address := url.URL{Scheme: "http", Host: v.r.Host}
	if v.proxies.Secure(v.r) {
		address.Scheme = "https"
	}
	return v.render("cards", data{
		"Cards": cards, "Whole": v.pupil.ID == 0, "Address": address.String(),
		"Local": address.Hostname() == "localhost" || net.ParseIP(address.Hostname()).IsLoopback(),
	})
}
