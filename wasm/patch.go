package wasm

import (
	"math"
	"slices"
	"strconv"

	"github.com/igisoro/igisoro/scenes/host"
)

// differ remembers what the page shows, so that only changes cross to
// JavaScript, where each value passed is slow.
type differ struct {
	title, language string
	order           []place
	nodes           map[string]host.Node
	json            []byte
}

// place is what decides a node's element and where that goes.
type place struct {
	id, parent string
	role       host.Role
}

func placeOf(node host.Node) place { return place{node.ID, node.Parent, node.Role} }

// patch returns the JSON that brings the page up to tree, or "" if it is there.
// page/mirror.js describes the format.
func (d *differ) patch(tree host.Tree) string {
	reshaped := !slices.EqualFunc(d.order, tree.Nodes, func(p place, node host.Node) bool { return p == placeOf(node) })
	changed := reshaped || tree.Title != d.title || tree.Language != d.language || tree.Focus != ""
	d.title, d.language = tree.Title, tree.Language
	shown := d.nodes
	if reshaped {
		d.order, d.nodes = d.order[:0], make(map[string]host.Node, len(tree.Nodes))
	}

	d.json = append(d.json[:0], `{"nodes":[`...)
	for _, node := range tree.Nodes {
		if shown[node.ID] != node {
			changed = true
			d.writeNode(node)
		}
		d.nodes[node.ID] = node
	}
	d.end(']')
	if reshaped {
		d.json = append(d.json, `"order":[`...)
		for _, node := range tree.Nodes {
			d.order = append(d.order, placeOf(node))
			d.json = append(appendQuoted(d.json, node.ID), ',')
		}
		d.end(']')
	}
	if !changed {
		return ""
	}
	d.text("title", tree.Title)
	d.text("language", tree.Language)
	d.text("focus", tree.Focus)
	d.end('}')
	return string(d.json[:len(d.json)-1])
}

// heard notes what the user changed in the page, so that the next patch puts
// it back if the scene did not accept it.
func (d *differ) heard(event host.Event) {
	node, shown := d.nodes[event.ID]
	switch {
	case !shown:
		return
	case event.Kind == host.Edit:
		node.Value = event.Text
	case event.Kind == host.Slide:
		node.Number = event.Number
	case event.Kind == host.Scroll:
		node.ScrollY = event.Y
	}
	d.nodes[event.ID] = node
}

// writeNode leaves out the fields that are zero.
func (d *differ) writeNode(node host.Node) {
	d.json = append(d.json, '{')
	d.text("id", node.ID)
	d.text("parent", node.Parent)
	d.number("role", float32(node.Role))
	d.text("name", node.Name)
	d.text("description", node.Description)
	d.text("value", node.Value)
	d.text("short", node.Short)
	d.text("purpose", node.Purpose)
	d.number("x", node.X)
	d.number("y", node.Y)
	d.number("width", node.Width)
	d.number("height", node.Height)
	d.number("number", float32(node.Number))
	d.number("max", float32(node.Max))
	d.number("maxLength", float32(node.MaxLength))
	d.number("contentHeight", node.ContentHeight)
	d.number("scrollY", node.ScrollY)
	d.flag("disabled", node.Disabled)
	d.flag("checked", node.Checked)
	d.flag("skipTab", node.SkipTab)
	d.end('}')
}

func (d *differ) key(name string) []byte { return append(appendQuoted(d.json, name), ':') }

func (d *differ) text(name, value string) {
	if value != "" {
		d.json = append(appendQuoted(d.key(name), value), ',')
	}
}

func (d *differ) number(name string, value float32) {
	if size := math.Abs(float64(value)); size > 0 && size <= math.MaxFloat32 { // JSON has no NaN or infinity
		d.json = append(strconv.AppendFloat(d.key(name), float64(value), 'f', -1, 32), ',')
	}
}

func (d *differ) flag(name string, value bool) {
	if value {
		d.json = append(d.key(name), "true,"...)
	}
}

// end closes an array or an object. Like every value, it is followed by a comma.
func (d *differ) end(bracket byte) {
	if last := len(d.json) - 1; d.json[last] == ',' {
		d.json = d.json[:last]
	}
	d.json = append(d.json, bracket, ',')
}

// appendQuoted writes a JSON string. encoding/json would cost download size.
func appendQuoted(json []byte, text string) []byte {
	const hex = "0123456789abcdef"
	json = append(json, '"')
	for _, b := range []byte(text) {
		if b < ' ' || b == '"' || b == '\\' {
			json = append(json, '\\', 'u', '0', '0', hex[b>>4], hex[b&15])
		} else {
			json = append(json, b)
		}
	}
	return append(json, '"')
}
