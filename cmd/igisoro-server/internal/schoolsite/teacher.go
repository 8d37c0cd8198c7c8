package schoolsite

import (
	"time"

	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/school"
	"github.com/igisoro/igisoro/cmd/igisoro-server/internal/store"
)

func showSignIn(v *visit) error { return v.render("sign-in", data{"Name": v.field("name")}) }

func signIn(v *visit) error {
	token, err := school.SignIn(v.r.Context(), v.db, v.field("name"), v.field("password"), v.proxies.Address(v.r))
	if err == nil {
		v.setCookie(sessionCookie, token, 0)
	}
	return v.finish(err, home, showSignIn)
}

func signOut(v *visit) error {
	v.setCookie(sessionCookie, "", -1)
	return v.finish(v.write(v.teacher.SignOut), home+"?done=signed-out", nil)
}

func showHome(v *visit) error {
	classes, err := v.school.Classes(v.q)
	if err != nil {
		return err
	}
	unplaced, err := v.school.Pupils(v.q, school.Class{})
	if err != nil {
		return err
	}
	reports, err := v.school.Reports(v.q)
	if err != nil {
		return err
	}
	return v.render("home", data{"Classes": classes, "Unplaced": unplaced, "Reports": len(reports)})
}

func showReports(v *visit) error {
	reports, err := v.school.Reports(v.q)
	if err != nil {
		return err
	}
	return v.render("reports", data{"Reports": reports, "Days": int(store.ReportTime / (24 * time.Hour))})
}

func showSettings(v *visit) error {
	return v.render("settings", data{"MinPassword": school.MinPassword})
}

func setSwitches(v *visit) error {
	err := v.write(func(tx *store.Tx) error {
		return tx.SetSchool(v.school.ID, v.field("chat") == "on", v.field("local") == "on")
	})
	return v.finish(err, "/school/settings?done=saved", nil)
}

func changePassword(v *visit) error {
	err := v.teacher.ChangePassword(v.r.Context(), v.db, v.field("old"), v.field("new"), v.proxies.Address(v.r))
	return v.finish(err, "/school/settings?done=password", showSettings)
}
