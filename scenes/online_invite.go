package scenes

import (
	"cmp"
	"strings"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/game/wire"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/online"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// inviteScene shows the account's invite. Leaving it leaves the invite open.
type inviteScene struct {
	form
	asked game.Rules // of the last invite asked for
}

// openInvite shows the open invite, whose code may have been sent already, or makes one.
func (a *app) openInvite() {
	if open := a.remote.client.Invite(); open != nil {
		if rules, err := game.ParseRules(open.Rules); err == nil {
			a.chooseRules(rules)
		}
	}
	s := &inviteScene{form: form{app: a}}
	a.push(s)
	s.create()
}

func (s *inviteScene) create() {
	s.asked = s.chosenRules()
	submit(&s.form, &wire.CreateInvite{Rules: s.asked.String()}, func(invite *wire.Invite) {
		s.remote.client.TakeInvite(invite)
		s.host.Announce(s.t("invite.code") + " " + strings.Join(strings.Split(invite.Code, ""), " "))
	})
	s.refresh()
}

func (s *inviteScene) update(float32) {
	if !s.busy && s.chosenRules() != s.asked {
		s.create()
	}
}

func (s *inviteScene) title() string { return s.t("invite") }

func (s *inviteScene) view() *ui.Node {
	code := ui.Column(s.status(), ui.If(!s.busy, s.button("invite.new", s.create).Primary())).Middle().MinHeight(120)
	var cancel *ui.Node
	if invite := s.remote.client.Invite(); invite != nil && invite.Rules == s.chosenRules().String() {
		code, cancel = s.codePanel(invite.Code), s.button("invite.cancel", s.cancel).MaxWidth(420)
	}
	rules := ui.Column(s.rulesPicker(), ui.Note(s.t("invite.rules")).Pad(4, 0))
	if s.viewport.Width >= 760 && s.viewport.Height < 600 {
		return s.pageOfWidth(860, s.title(), cancel, ui.Even(code, rules).Gap(20))
	}
	return s.page(s.title(), cancel, code, rules)
}

func (s *inviteScene) codePanel(code string) *ui.Node {
	link := cmp.Or(s.link("invite", code), s.remote.client.Server+"/?invite="+code)
	whatsApp := func() {
		if s.host.Open(online.WhatsApp(s.t("invite.message", "code", code, "link", link))) != nil {
			s.notify(s.t("invite.closed"))
		}
	}
	return ui.Column(
		ui.Panel(
			ui.Note(s.t("invite.code")).Centered(),
			ui.Text(code).ID("invite.code").Font(46).Bold().Color(art.Gold).Centered(),
			ui.Note(link).ID("invite.link").Font(13).Centered(),
		).Gap(0),
		ui.Even(s.button("invite.whatsapp", whatsApp).Primary().Default(), s.button("invite.copy", func() { s.copyText(link) })),
		ui.If(!s.busy, s.status()),
		ui.Text(s.t("invite.waiting")).Font(15).Pad(4, 0),
	).Gap(10)
}

func (s *inviteScene) cancel() {
	submit(&s.form, &wire.CancelInvite{}, func(*wire.Done) {
		s.remote.client.TakeInvite(nil)
		s.back()
		s.notify(s.t("invite.cancelled"))
	})
}
