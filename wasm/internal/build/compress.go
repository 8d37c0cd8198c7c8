package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/andybalholm/brotli"
)

func gzipped(data []byte, quality int) []byte {
	level := gzip.DefaultCompression
	if quality == brotli.BestCompression {
		level = gzip.BestCompression
	}
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, level) // both levels are valid
	pour(data, writer)
	return packed.Bytes()
}

func brotlied(data []byte, quality int) []byte {
	var packed bytes.Buffer
	pour(data, brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: quality, LGWin: 24}))
	return packed.Bytes()
}

// pour writes data through a compressor into memory, which cannot fail.
func pour(data []byte, compressor io.WriteCloser) {
	_, _ = compressor.Write(data)
	_ = compressor.Close()
}

// cached compresses the program, unless an earlier run left it compressed at
// least as well. Brotli's best quality takes a minute or more.
func (b *builder) cached(program []byte, extension string, compress func([]byte, int) []byte) ([]byte, error) {
	dir, hash := filepath.Join(b.out, "cache", "compressed"), digest(program)
	path := func(quality int) string { return filepath.Join(dir, fmt.Sprint(hash, "-", quality, extension)) }
	for quality := brotli.BestCompression; quality >= b.quality; quality-- {
		if packed, err := os.ReadFile(path(quality)); err == nil {
			return packed, nil
		}
	}
	packed := compress(program, b.quality)
	if err := writeFile(path(b.quality), packed); err != nil {
		return nil, err
	}
	return packed, removeFiles(dir, func(name string) bool { return !strings.HasPrefix(name, hash) })
}
