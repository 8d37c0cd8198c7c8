package scenes

import (
	"cmp"

	"github.com/igisoro/igisoro/game/wire"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// signInScene signs in to an account or creates one, with the same two boxes.
type signInScene struct {
	form
	name, password string
	creating       bool
}

func (s *signInScene) title() string {
	if s.creating {
		return s.t("signin.create")
	}
	return s.t("signin")
}

func (s *signInScene) view() *ui.Node {
	intro, purpose := "signin.detail", "current-password"
	signIn, create := s.button("signin", func() { s.choose(false) }), s.button("signin.create", func() { s.choose(true) })
	if s.creating {
		intro, purpose = "signin.create.detail", "new-password"
		create.Primary()
	} else {
		signIn.Primary()
	}
	return s.page(s.title(), nil,
		ui.If(s.remote.client.Account.Invite != "", ui.Text(s.t("signin.invited")).Bold().Color(art.Gold)),
		ui.Text(s.t(intro)).Font(15),
		ui.Labelled(s.textBox("signin.name", "username", &s.name, func() { s.root.Focus("signin.password") }).Default()),
		ui.Labelled(s.passwordBox("signin.password", purpose, &s.password, s.send)),
		s.status(),
		ui.Even(signIn, create).Pad(0, 4),
		s.button("signin.forgot", func() { s.push(&recoverScene{form: form{app: s.app}, name: s.name}) }).Quiet().Font(15),
		// Any link can name a server, so say which one the password goes to.
		cmp.Or(s.serverEntry(), ui.Note(s.t("signin.server", "name", s.remote.client.Server)).Font(13).Centered()),
	)
}

// choose sends the form, unless it is still to be filled in for the other purpose.
func (s *signInScene) choose(creating bool) {
	turned := creating != s.creating
	s.creating, s.problem = creating, nil
	if turned && (s.name == "" || s.password == "") {
		s.root.Focus("signin.name")
		return
	}
	s.send()
}

func (s *signInScene) send() {
	var request wire.Message = &wire.SignIn{Name: s.name, Password: s.password}
	if s.creating {
		request = &wire.SignUp{Name: s.name, Password: s.password}
	}
	if s.begin(s.name, s.password) {
		s.remote.client.SignIn(request, s.end)
	}
}

// escape turns down the invite that led here, if one did.
func (s *signInScene) escape() {
	s.dropInvite()
	s.back()
}

// recoverScene sets a new password with the recovery code.
type recoverScene struct {
	form
	name, code, password string
}

func (r *recoverScene) title() string { return r.t("recover") }

func (r *recoverScene) view() *ui.Node {
	return r.page(r.title(), nil,
		ui.Text(r.t("recover.detail")).Font(15),
		ui.Labelled(r.textBox("signin.name", "username", &r.name, func() { r.root.Focus("recovery") }).Default()),
		ui.Labelled(r.textBox("recovery", "", &r.code, func() { r.root.Focus("password.new") })),
		ui.Labelled(r.passwordBox("password.new", "new-password", &r.password, r.send)),
		r.status(),
		r.button("recover.send", r.send).Primary(),
	)
}

func (r *recoverScene) send() {
	if r.begin(r.name, r.code, r.password) {
		r.remote.client.SignIn(&wire.Recover{Name: r.name, RecoveryCode: r.code, Password: r.password}, r.end)
	}
}

// recoveryPanel shows a new recovery code until the player has kept it, or is nil.
func (a *app) recoveryPanel() *ui.Node {
	c := a.remote.client
	code := c.Account.RecoveryCode
	if code == "" {
		return nil
	}
	return ui.Panel(
		ui.Subheading(a.t("recovery")),
		ui.Text(code).ID("recovery.code").Font(22).Bold().Color(art.Gold).Centered(),
		ui.Note(a.t("recovery.detail")),
		ui.Even(
			a.button("recovery.copy", func() { a.copyText(code) }),
			a.button("recovery.kept", func() {
				c.Account.RecoveryCode = ""
				c.Save()
			}),
		),
	)
}

func (a *app) signOut() {
	a.remote.client.SignOut()
	a.sessionChanged("account.signout.done")
}
