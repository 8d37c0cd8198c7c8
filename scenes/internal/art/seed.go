package art

import (
	"image"
	"math"

	"github.com/igisoro/igisoro/scenes/internal/paint"
)

// seedShades are the colours of the seeds; each lies at its own angle.
var seedShades = [...]uint32{0xa9c2ae, 0xb9c4a8, 0x98b8a8, 0xc3c8b4, 0xa2bba0, 0xb2c6bb, 0xbcbfa2}

// Seed draws one seed, raised by height above its shadow. Seeds with different
// numbers differ in shade and angle.
func Seed(c *paint.Canvas, center paint.Point, radius, height float32, number int) {
	size, kind := c.Pixels(radius), number%len(seedShades)
	c.Draw(c.Sprite(paint.Key{Kind: "seed shadow", A: size}, func() *image.RGBA {
		return paint.Bake(3*size, 3*size, func(x, y float32) paint.Color {
			return paint.Black.Alpha(0.5 * paint.Smooth((1.3-paint.Length(x, y)/float32(size))/0.6))
		})
	}), center.Add(radius*0.2, radius*0.3), paint.White)

	if height > radius/2 {
		size = c.Pixels(radius * 1.18)
	}
	c.Draw(c.Sprite(paint.Key{Kind: "seed", A: size, B: kind}, func() *image.RGBA {
		return bakeSeed(size, kind)
	}), center.Add(0, -height), paint.White)
}

func bakeSeed(size, kind int) *image.RGBA {
	r, base := float32(size), paint.Hex(seedShades[kind])
	sin, cos := paint.SinCos(float32(kind) * 0.21)
	side := 2*size + size/4*2 + 2
	return paint.Bake(side, side, func(x, y float32) paint.Color {
		d := paint.Length((x*cos+y*sin)/1.08, (y*cos-x*sin)/0.92) / r
		z := float32(math.Sqrt(float64(paint.Clamp(1 - d*d))))
		light := paint.Clamp(0.18 + 0.72*z - 0.3*x/r - 0.38*y/r)
		shine := paint.Smooth(1 - paint.Length(x+0.33*r, y+0.38*r)/(0.45*r))
		return paint.Hex(0x33423a).Mix(base, light).Mix(paint.White, 0.75*shine).Alpha(paint.Cover((d - 1) * r))
	})
}
