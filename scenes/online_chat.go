package scenes

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/igisoro/igisoro/game/wire"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/online"
	"github.com/igisoro/igisoro/scenes/internal/paint"
	"github.com/igisoro/igisoro/scenes/internal/sound"
	"github.com/igisoro/igisoro/scenes/internal/ui"
)

// chat is the player's side of a game's conversation.
type chat struct {
	draft   string
	problem error // why the last typed message was refused
	heard   int64 // the last line that the player was told of
	unread  int
	box     *dialog // the chat's own dialog, if that is the one open
}

// followChat tells the player of new lines.
func (m *onlineMatch) followChat() {
	var latest *wire.Line
	for i, line := range m.game.Chat {
		switch {
		case line.ID <= m.chat.heard:
			continue
		case line.Seat == m.game.Seat:
			m.chat.unread, latest = 0, nil
		default:
			m.chat.unread, latest = m.chat.unread+1, &m.game.Chat[i]
		}
		m.chat.heard = line.ID
	}
	if latest == nil {
		return
	}
	m.sound(sound.Drop(0))
	_, onBoard := m.top().(*boardScene)
	if m.dialog != nil && m.dialog == m.chat.box || onBoard && m.shownBy(m.top()) && m.chatBeside() {
		m.chat.unread = 0
		m.host.Announce(m.spoken(*latest))
		return
	}
	m.notify(drawable(m.spoken(*latest)))
}

func drawable(text string) string { return online.Drawable(text, paint.Font{}.Has) }

// said returns a line's words, a quick message's in the reader's language.
func (m *onlineMatch) said(line wire.Line) string {
	if line.Quick == "" {
		return line.Text
	}
	if key := "quick." + string(line.Quick); m.words.Has(key) {
		return m.t(key)
	}
	return "…" // one from a later release
}

func (m *onlineMatch) spoken(line wire.Line) string {
	name := m.opponent()
	if line.Seat == m.game.Seat {
		name = m.t("seat.you")
	}
	return m.t("chat.line", "name", name, "text", m.said(line))
}

func (m *onlineMatch) chatAction() action {
	act := action{key: "chat", do: m.openChat}
	if m.chat.unread > 0 {
		act.label = m.t("chat.unread", "n", m.chat.unread)
	}
	return act
}

// chatBeside reports whether there is room for the chat beside the board.
func (m *onlineMatch) chatBeside() bool {
	return m.landscape() && m.viewport.Height >= 600
}

// side puts the chat beside the board, where there is room for it.
func (m *onlineMatch) side() *ui.Node {
	if !m.chatBeside() {
		return nil
	}
	compose := m.composer("side.")
	if !m.game.Typing {
		compose = m.quickButtons("side.", 2)
	}
	return ui.Panel(ui.Subheading(m.t("chat.log")).Pad(4, 0), m.chatLog("side.").Fill(), m.chatProblem(), compose).Pad(8, 8)
}

func (m *onlineMatch) openChat() {
	m.chat.unread, m.chat.problem = 0, nil
	m.openDialog(m.t("chat"), func() *ui.Node {
		g, columns := m.game, 2
		if m.viewport.Height < 700 {
			columns = 3
		}
		mute := func(on bool) { m.request(&wire.Mute{Game: g.ID, On: on}, "") }
		block := func() { m.confirm("chat.block", func() { m.request(&wire.Block{Game: g.ID}, "chat.block.done") }) }
		return ui.Column(
			ui.Column(m.chatLog("").Grow()).Height(min(200, m.viewport.Height/4.4)).Background(art.Night),
			m.chatProblem(),
			ui.If(g.Typing, m.composer("")),
			m.quickButtons("", columns),
			ui.If(!g.Typing, ui.Note(m.t("refusal.chat-quick-only")).Font(13)),
			ui.Row(
				ui.Tick("chat.mute", m.t("chat.mute"), g.Muted, mute).GrowToText(),
				m.button("chat.block", block).Font(14).Pad(4, 2).Quiet().Color(art.Coral).GrowToText(),
				m.button("chat.report", m.openReport).Font(14).Pad(4, 2).Quiet().Color(art.Coral).GrowToText(),
			),
		)
	})
	m.chat.box = m.dialog
}

// chatLog lists the lines: the player's on the right, the opponent's on the
// left. Here and below, place keeps the IDs in the dialog from those behind it.
func (m *onlineMatch) chatLog(place string) *ui.Node {
	log := ui.Scroll(place+"chat.log", m.t("chat.log")).FollowEnd().Gap(4)
	for _, line := range m.game.Chat {
		text := ui.Text(drawable(m.said(line))).Font(15).ID(place + "chat." + strconv.FormatInt(line.ID, 10)).Named(m.spoken(line))
		bubble, margin := ui.Column(text).Pad(10, 4).Background(art.Raised), ui.Spacer().GrowBy(0).Width(20)
		if line.Seat == m.game.Seat {
			log.Add(ui.Row(margin, ui.Spacer(), bubble.Background(art.Cream).Color(art.Night)).Gap(0))
		} else {
			log.Add(ui.Row(bubble, ui.Spacer(), margin).Gap(0))
		}
	}
	switch {
	case m.game.Muted:
		log.Add(ui.Note(m.t("chat.muted", "name", m.opponent())).Pad(4, 2))
	case len(m.game.Chat) == 0:
		log.Add(ui.Note(m.t("chat.none")).Pad(4, 2))
	}
	return log
}

func (m *onlineMatch) chatProblem() *ui.Node {
	if m.chat.problem == nil {
		return nil
	}
	return banner(m.explain(m.chat.problem))
}

func (m *onlineMatch) composer(place string) *ui.Node {
	return ui.Row(
		ui.TextBox(place+"chat.draft", m.t("chat.draft"), &m.chat.draft).MaxLength(wire.MaxChat).OnActivate(m.sendDraft).Grow(),
		ui.IconButton(place+"chat.send", m.t("chat.send"), art.Next, m.sendDraft).Primary(),
	).Gap(6)
}

// sendDraft empties the box at once, for the next message. A refused one comes
// back, to be corrected.
func (m *onlineMatch) sendDraft() {
	text := strings.TrimSpace(m.chat.draft)
	if m.chat.draft = ""; text == "" {
		return
	}
	m.client.Ask(&wire.Say{Game: m.game.ID, Text: text}, func(_ wire.Message, err error) {
		if m.chat.problem = err; err != nil {
			m.chat.draft = cmp.Or(m.chat.draft, text)
			m.host.Announce(m.explain(err))
		}
	})
}

func (m *onlineMatch) quickButtons(place string, columns int) *ui.Node {
	var buttons []*ui.Node
	for _, quick := range wire.QuickMessages() {
		key := "quick." + string(quick)
		buttons = append(buttons, ui.Button(place+key, m.t(key), func() {
			m.chat.problem = nil
			m.request(&wire.Say{Game: m.game.ID, Quick: quick}, "")
		}).Font(14).Pad(4, 2).MinHeight(38))
	}
	return ui.Grid(columns, buttons...)
}

func (m *onlineMatch) openReport() {
	m.openDialog(m.t("chat.report.ask"), func() *ui.Node {
		reasons := ui.Column(ui.Text(m.t("chat.report.detail")).Font(15))
		for _, reason := range wire.ReportReasons() {
			reasons.Add(m.button("report."+reason, m.closing(func() {
				m.request(&wire.Report{Game: m.game.ID, Reason: reason}, "chat.report.done")
			})))
		}
		return reasons
	})
}
