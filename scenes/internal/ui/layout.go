package ui

import "github.com/igisoro/igisoro/scenes/internal/paint"

// naturalWidth returns the width that n takes when it has all it wants.
func (n *Node) naturalWidth() float32 {
	if n.box.width > 0 {
		return n.box.width
	}
	width := n.textWidth()
	for i, child := range n.children {
		if n.box.flow != row {
			width = max(width, child.naturalWidth())
			continue
		}
		if width += child.naturalWidth(); i > 0 {
			width += n.box.gap
		}
	}
	return n.fitWidth(width + 2*n.box.padX)
}

// fitWidth returns how much n uses of the width on offer.
func (n *Node) fitWidth(offered float32) float32 {
	for _, limit := range [...]float32{n.box.width, n.box.maxWidth} {
		if limit > 0 && limit < offered {
			offered = limit
		}
	}
	return offered
}

// HeightAt returns the height that n needs at a width.
func (n *Node) HeightAt(width float32) float32 {
	if n.box.height > 0 {
		return n.box.height
	}
	if width = n.fitWidth(width); width != n.box.measuredWidth {
		n.box.measuredWidth = width
		n.box.measuredHeight = max(n.box.minHeight, n.contentHeight(width-2*n.box.padX)+2*n.box.padY)
	}
	return n.box.measuredHeight
}

func (n *Node) contentHeight(width float32) float32 {
	if n.box.heightFor != nil {
		return n.box.heightFor(width)
	}
	height := n.textHeight(width)
	switch n.box.flow {
	case column:
		height = n.gaps()
		for _, child := range n.children {
			height += child.HeightAt(width)
		}
	case row:
		for i, w := range n.rowWidths(width) {
			height = max(height, n.children[i].HeightAt(w))
		}
	case stack:
		for _, child := range n.children {
			height = max(height, child.HeightAt(width))
		}
	}
	return height
}

func (n *Node) gaps() float32 { return n.box.gap * float32(max(0, len(n.children)-1)) }

// rowWidths shares a row's width among its children. Those that neither grow
// nor have a fixed width shrink in proportion when there is too little.
func (n *Node) rowWidths(width float32) []float32 {
	widths := make([]float32, len(n.children))
	spare, weights, loose := width-n.gaps(), float32(0), float32(0)
	for i, child := range n.children {
		if weights += child.box.grow; child.box.grow == 0 {
			widths[i] = child.naturalWidth()
			if spare -= widths[i]; child.box.width == 0 {
				loose += widths[i]
			}
		}
	}
	for i, child := range n.children {
		switch {
		case child.box.grow > 0:
			widths[i] = max(0, spare) * child.box.grow / weights
		case spare < 0 && child.box.width == 0 && loose > 0:
			widths[i] += spare * widths[i] / loose
		}
	}
	return widths
}

// columnHeights shares a column's height among its children. Spare room goes
// to those that grow. A shortage is taken from them and from scroll areas, in
// proportion to what each can give.
func (n *Node) columnHeights(inner paint.Rect) []float32 {
	heights := make([]float32, len(n.children))
	spare, weights, give := inner.H-n.gaps(), float32(0), float32(0)
	for i, child := range n.children {
		heights[i] = child.HeightAt(inner.W)
		spare, weights, give = spare-heights[i], weights+child.box.grow, give+child.canGive(heights[i])
	}
	for i, child := range n.children {
		switch {
		case spare > 0 && weights > 0:
			heights[i] += spare * child.box.grow / weights
		case spare < 0 && give > 0:
			heights[i] -= min(-spare, give) * child.canGive(heights[i]) / give
		}
	}
	return heights
}

func (n *Node) canGive(height float32) float32 {
	if n.box.grow > 0 || n.box.shrinks || n.scrolls() {
		return max(0, height-n.box.minHeight)
	}
	return 0
}

// scrolls reports whether n is a scroll area or a column that holds one.
func (n *Node) scrolls() bool {
	if n.box.flow == column && n.box.height == 0 {
		for _, child := range n.children {
			if child.scrolls() {
				return true
			}
		}
	}
	return n.scroll != nil
}

// place gives n and all it holds their bounds, within r.
func (n *Node) place(r paint.Rect) {
	r = r.Inset((r.W-n.fitWidth(r.W))/2, 0)
	if n.box.height > 0 && n.box.height < r.H {
		r = r.Inset(0, (r.H-n.box.height)/2)
	}
	n.Bounds = r
	inner := r.Inset(n.box.padX, n.box.padY)
	if n.scroll != nil {
		n.scroll.content = max(r.H, n.contentHeight(inner.W)+2*n.box.padY)
		inner.H = n.scroll.content - 2*n.box.padY
	}
	switch n.box.flow {
	case leaf:
		n.wrapText(inner.W)
	case column:
		heights := n.columnHeights(inner)
		y := inner.Y + n.lead(heights, inner.H)
		for i, child := range n.children {
			child.place(paint.Rect{X: inner.X, Y: y, W: inner.W, H: heights[i]})
			y += heights[i] + n.box.gap
		}
	case row:
		widths := n.rowWidths(inner.W)
		x := inner.X + n.lead(widths, inner.W)
		for i, child := range n.children {
			child.place(paint.Rect{X: x, Y: inner.Y, W: widths[i], H: inner.H})
			x += widths[i] + n.box.gap
		}
	case stack:
		for _, child := range n.children {
			child.place(inner)
		}
	case free:
		n.box.arrange(inner)
		for _, child := range n.children {
			child.place(child.Bounds)
		}
	}
}

// lead returns the room to leave before the first child.
func (n *Node) lead(sizes []float32, room float32) float32 {
	if !n.box.middle {
		return 0
	}
	for _, size := range sizes {
		room -= size
	}
	return max(0, room-n.gaps()) / 2
}
