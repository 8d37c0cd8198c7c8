package scenes

import (
	"github.com/igisoro/igisoro/game/wire"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// accountScene is what a player can do with their own account.
type accountScene struct{ form }

func (s *accountScene) title() string { return s.t("account") }

func (s *accountScene) view() *ui.Node {
	c := s.remote.client
	entry := func(key string, do func()) *ui.Node { return ui.Card(key, 0, s.t(key), s.t(key+".detail"), do) }
	return s.page(s.title(), s.status(),
		ui.Panel(
			ui.Text(s.t("account.who", "name", c.Account.Name)).Bold(),
			ui.Note(s.t("account.alias", "name", c.Account.Alias)),
			ui.If(c.Pupil(), ui.Note(s.t("account.school", "name", c.Account.School))),
		).Gap(2),
		s.toggle("account.shared", c.Account.Shared, func(on bool) {
			c.Account.Shared, c.Account.Used = on, s.now().Unix()
			c.Save()
		}),
		entry("password", func() { s.push(&passwordScene{form: form{app: s.app}}) }),
		entry("account.everywhere", func() { s.endSession(&wire.SignOut{Everywhere: true}, "account.signout.done") }),
		entry("account.export", func() { submit(&s.form, &wire.Export{}, s.export) }),
		entry("account.delete", func() { s.push(&deleteScene{form: form{app: s.app}}) }),
	)
}

// export saves the data as a file or, where files can't be saved, copies it.
func (s *accountScene) export(data *wire.Data) {
	where, err := s.host.Save("igisoro-account.json", []byte(data.JSON))
	if err != nil {
		s.copyText(data.JSON)
		return
	}
	s.notify(s.t("account.export.done", "name", where))
}

// endSession sends a request that signs out, and then says the text under farewell.
func (f *form) endSession(request wire.Message, farewell string, needed ...string) {
	if !f.begin(needed...) {
		return
	}
	f.remote.client.EndSession(request, func(err error) {
		if f.end(err); err == nil {
			f.sessionChanged(farewell)
		}
	})
}

// passwordScene changes the password.
type passwordScene struct {
	form
	current, next string
}

func (s *passwordScene) title() string { return s.t("password") }

func (s *passwordScene) view() *ui.Node {
	return s.page(s.title(), nil,
		ui.Labelled(s.passwordBox("password.old", "current-password", &s.current, func() { s.root.Focus("password.new") }).Default()),
		ui.Labelled(s.passwordBox("password.new", "new-password", &s.next, s.send)),
		s.status(),
		s.button("password", s.send).Primary(),
	)
}

func (s *passwordScene) send() {
	submit(&s.form, &wire.ChangePassword{Old: s.current, New: s.next}, func(*wire.Done) {
		s.back()
		s.notify(s.t("password.done"))
	}, s.current, s.next)
}

// deleteScene erases the account, given its password.
type deleteScene struct {
	form
	password string
}

func (s *deleteScene) title() string { return s.t("account.delete") }

func (s *deleteScene) view() *ui.Node {
	return s.page(s.title(), nil,
		ui.Text(s.t("account.delete.warning", "name", s.remote.client.Account.Name)),
		ui.Labelled(s.passwordBox("signin.password", "current-password", &s.password, s.send).Default()),
		s.status(),
		ui.Even(s.button("cancel", s.back), s.button("account.delete.yes", s.send).Primary()),
	)
}

func (s *deleteScene) send() {
	s.endSession(&wire.DeleteAccount{Password: s.password}, "account.delete.done", s.password)
}
