package boardview

import (
	"strconv"

	"github.com/igisoro/igisoro/game"
	"github.com/igisoro/igisoro/scenes/internal/art"
	"github.com/igisoro/igisoro/scenes/internal/paint"
)

var carving = paint.Hex(0x170a02)

func (v *View) draw(c *paint.Canvas, area paint.Rect) {
	if !c.Shows(area) {
		return
	}
	g := v.geometry
	art.Slab(c, g.slab, 0.34*g.cellW, thickness*g.cellW)
	line := paint.Around(g.slab.Center(), g.cellW*(columns-0.5), max(1.5, 0.035*g.cellW))
	c.Fill(line.Moved(0, 1), line.H/2, paint.White.Alpha(0.18))
	c.Fill(line, line.H/2, carving.Alpha(0.5))

	marks := v.Marks
	v.markSowing(&marks)
	// Each layer is drawn for every pit before the next, since they overlap.
	layers := func(layers ...func(*paint.Canvas, Spot, *Marks)) {
		for _, layer := range layers {
			for s := range v.Spots() {
				if !marks.Veiled[s.Player] {
					layer(c, s, &marks)
				}
			}
		}
	}
	layers(v.drawPit, v.drawSettled)
	if marks.From.Pit != 0 && marks.To.Pit != 0 {
		v.drawArc(c, marks.From, marks.To)
	}
	layers(v.drawCount, v.drawSigns, v.drawFlying)
	for player, veiled := range marks.Veiled {
		if veiled {
			v.drawVeil(c, game.Player(player))
		}
	}
	v.drawHand(c)
}

// markSowing rings the pit where a lap has landed, and the pits that it eats.
func (v *View) markSowing(marks *Marks) {
	s := &v.sowing
	if s.steps == nil || s.next == 0 {
		return
	}
	last := s.steps[s.next-1]
	if last.Kind == game.Drop && last.Seeds > 0 {
		return
	}
	at := Spot{s.mover, last.Pit}
	marks.Add(Selected, at)
	if last.Kind == game.Eat || s.next < len(s.steps) && s.steps[s.next].Kind == game.Eat {
		inner, outer := at.Across()
		marks.Add(Prey, inner, outer)
	}
}

func (v *View) drawPit(c *paint.Canvas, s Spot, marks *Marks) {
	center, r := v.center(s), v.geometry.radius
	art.Pit(c, center, r)
	width := max(2.2, r/12)
	edge := r + width*0.55
	switch {
	case marks.Has(Selected, s):
		c.Ring(center, edge, width*1.5, 0, art.Cream)
	case marks.Has(Prey, s):
		c.Disc(center, r, art.Gold.Alpha(0.22))
		c.Ring(center, edge, width*1.2, 0, carving)
		c.Ring(center, edge, width*1.2, 14, art.Gold)
	case marks.Has(Suggested, s):
		c.Ring(center, edge, width*1.5, 0, art.Gold)
	case marks.Has(Playable, s):
		c.Ring(center, edge, width, 0, art.Green)
	}
	if marks.Has(Danger, s) {
		c.Ring(center, r-width*0.8, width*0.8, 22, art.Coral)
	}
}

func (v *View) drawSettled(c *paint.Canvas, s Spot, marks *Marks) {
	if r := v.geometry.radius; marks.Has(Hidden, s) {
		c.Disc(v.center(s), r, art.Gold)
		c.Text("x", paint.Font{Size: 1.4 * r, Bold: true}, paint.Around(v.center(s).Add(0, -0.12*r), r, r), paint.Center, carving)
		return
	}
	v.drawHeap(c, s, false)
}

func (v *View) drawFlying(c *paint.Canvas, s Spot, _ *Marks) { v.drawHeap(c, s, true) }

func (v *View) drawHeap(c *paint.Canvas, s Spot, flying bool) {
	g, center := v.geometry, v.center(s)
	for i, seed := range *v.heap(s) {
		if at, along := seed.place(g.slot(center, i, s.salt())); (along < 1) == flying {
			art.Seed(c, at, g.seedRadius(), (1-along)*g.seedRadius(), seed.number)
		}
	}
}

// drawCount shows how many seeds a pit holds, on a disc at its lower right.
func (v *View) drawCount(c *paint.Canvas, s Spot, marks *Marks) {
	if marks.Bare || marks.Uncounted || marks.Has(Hidden, s) {
		return
	}
	ground, ink := art.Cream, carving
	if v.Seeds(s) == 0 {
		ground, ink = art.Panel, art.Muted
	}
	r := v.geometry.radius
	v.drawBadge(c, v.center(s).Add(0.68*r, 0.7*r), v.Seeds(s), ground, ink)
}

func (v *View) badgeRadius() float32 {
	return max(0.32*v.geometry.radius, min(9, 0.5*v.geometry.radius))
}

func (v *View) drawBadge(c *paint.Canvas, at paint.Point, n int, ground, ink paint.Color) {
	r := v.badgeRadius()
	font := paint.Font{Size: r * 1.45, Bold: true}
	if n > 9 {
		font.Size = r * 1.28
	}
	c.Disc(at, r, ground)
	c.Text(strconv.Itoa(n), font, paint.Around(at, r, r), paint.Center, ink)
}

// drawSigns carves a pit's number into the wood, where it can't be taken for a
// count, and adds the small signs of its marks.
func (v *View) drawSigns(c *paint.Canvas, s Spot, marks *Marks) {
	g, center := v.geometry, v.center(s)
	font := paint.Font{Size: max(0.15*g.cellW, min(11, 0.27*g.cellW)), Bold: true}
	at := center.Add(-0.93*g.radius, -0.96*g.radius)
	if g.numbersTop {
		at = center.Add(-0.2*g.radius, -g.radius-0.62*font.Size)
	}
	number, box := strconv.Itoa(int(s.Pit)), paint.Around(at, font.Size*1.7, font.Size*1.15)
	switch {
	case marks.Has(LastMove, s):
		c.Fill(box, font.Size/4, carving)
		c.Text(number, font, box, paint.Center, art.Gold)
	case !marks.Unnumbered && !marks.Bare:
		c.Text(number, font, box, paint.Center, carving)
	}

	sign := func(mark Mark, icon art.Icon, x, y float32, ground, ink paint.Color) {
		if at, r := center.Add(x*g.radius, y*g.radius), v.badgeRadius()*0.8; marks.Has(mark, s) {
			c.Disc(at, r, ground)
			icon.Draw(c, at, r*1.45, ink)
		}
	}
	sign(Reversible, art.Reverse, -0.7, 0.72, art.Panel, art.Cream)
	sign(Danger, art.Warning, 0.72, -0.7, art.Coral, carving)
	sign(Suggested, art.Star, 0.72, -0.7, art.Gold, carving)
}

func (v *View) drawVeil(c *paint.Canvas, player game.Player) {
	g := v.geometry
	cloth := g.slab.Inset(0.1*g.cellW, 0.1*g.cellW)
	cloth.H = cloth.H/2 - groove/2*g.cellW
	if player == v.Near {
		cloth.Y = g.slab.Center().Y + groove/2*g.cellW
	}
	c.Fill(cloth, 0.26*g.cellW, art.Panel)
	c.Outline(cloth.Inset(0.1*g.cellW, 0.1*g.cellW), 0.18*g.cellW, 2, art.Ochre)
	for i := -2; i <= 2; i++ {
		art.Diamond(c, cloth.Center().Add(float32(i)*1.4*g.cellW, 0), 1.4*g.cellW)
	}
}

// drawArc draws a dotted hop from one pit to another.
func (v *View) drawArc(c *paint.Canvas, from, to Spot) {
	r := v.geometry.radius
	start, end := v.center(from).Add(0.25*r, -0.75*r), v.center(to).Add(0.45*r, -0.75*r)
	length := paint.Length(end.X-start.X, end.Y-start.Y)
	dot, rise := max(1.4, r/20), min(1.1*r, 0.5*r+length/8)
	dots := int((length+rise)/(dot*5)) + 2
	for i := range dots + 1 {
		t := float32(i) / float32(dots)
		at := start.Toward(end, t).Add(0, -4*rise*t*(1-t))
		if i == dots {
			dot *= 2.6
		}
		c.Disc(at, dot+1, carving.Alpha(0.6))
		c.Disc(at, dot, art.Cream)
	}
}

// drawHand draws the seeds being carried, with their count.
func (v *View) drawHand(c *paint.Canvas) {
	if len(v.hand) == 0 {
		return
	}
	g := v.geometry
	c.Disc(v.handAt.Add(0, 0.12*g.radius), 0.86*g.radius, paint.Black.Alpha(0.3))
	c.Disc(v.handAt, 0.86*g.radius, art.Gold.Alpha(0.3))
	c.Ring(v.handAt, 0.86*g.radius, max(1.5, g.radius/22), 0, art.Gold)
	for i, seed := range v.hand {
		at, along := seed.place(g.slot(v.handAt, i, 0))
		if along < 1 && seed.takes > liftTime {
			c.Disc(at, 1.9*g.seedRadius(), art.Gold.Alpha(0.55)) // an eaten seed glows as it crosses
		}
		art.Seed(c, at.Add(0, along*g.seedRadius()*0.6), g.seedRadius(), along*g.seedRadius()*0.6, seed.number)
	}
	v.drawBadge(c, v.handAt.Add(0.7*g.radius, -0.62*g.radius), len(v.hand), art.Gold, carving)
}
