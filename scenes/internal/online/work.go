package online

import (
	"github.com/igisoro/igisoro/game/save"
	"github.com/igisoro/igisoro/game/wire"
)

// Pupil reports whether the account belongs to a school, whose teachers see its practice.
func (c *Client) Pupil() bool { return c.Account.School != "" }

// Credit adds work that the signed-in pupil has just done to their total in an
// activity. With no connection it is kept for the next one. The limit is how
// much there is to do, or 0 if the activity has no end.
func (c *Client) Credit(activity string, done save.Tally, limit int) {
	work := c.Account.Work[activity]
	work.Unsent, work.Total = add(work.Unsent, done), limit
	c.setWork(activity, work)
	if c.resumed {
		c.sendWork()
	}
	c.Save()
}

// takeWork catches up with totals reached on other devices, and sends the new ones.
func (c *Client) takeWork(stored []wire.Activity) {
	for _, activity := range stored {
		if work := c.Account.Work[activity.Name]; activity.Done > work.Sent.Done {
			work.Sent, work.Total = save.Tally{Done: activity.Done, Right: activity.Right}, activity.Total
			c.setWork(activity.Name, work)
		}
	}
	c.sendWork()
}

// sendWork uploads totals rather than additions, so a repeat counts nothing twice.
func (c *Client) sendWork() {
	var upload wire.Progress
	for name, work := range c.Account.Work {
		work.Sent, work.Unsent = add(work.Sent, work.Unsent), save.Tally{}
		if work.Total > 0 {
			work.Sent = save.Tally{Done: min(work.Sent.Done, work.Total), Right: min(work.Sent.Right, work.Total)}
		}
		c.Account.Work[name] = work
		upload.Activities = append(upload.Activities, wire.Activity{Name: name, Done: work.Sent.Done, Right: work.Sent.Right, Total: work.Total})
	}
	if upload.Activities != nil {
		c.Ask(&upload, nil)
	}
}

func (c *Client) setWork(activity string, work save.Work) {
	if c.Account.Work == nil {
		c.Account.Work = map[string]save.Work{}
	}
	c.Account.Work[activity] = work
}

func add(a, b save.Tally) save.Tally {
	return save.Tally{Done: a.Done + b.Done, Right: a.Right + b.Right}
}
