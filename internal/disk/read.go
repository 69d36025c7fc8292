package disk

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"syscall"
)

// MaxFileSize is the most that is read of a file or a stream.
const MaxFileSize = 32 << 20

var errTooLarge = fmt.Errorf("larger than the limit of %d MiB; split the file", MaxFileSize>>20)

// ErrVanished is the error of a file that was there a moment ago.
var ErrVanished = errors.New("it vanished while it was being read; try again")

var errIrregular = errors.New("not a regular file, but a pipe, socket or device; remove it or skip it")

// lfsPointer starts the text that git has in place of a file which Git LFS keeps.
const lfsPointer = "version https://git-lfs.github.com/spec/v1\n"

var errLFSPointer = errors.New("it is a Git LFS pointer, and not the file itself; commit the file without LFS, or run `git lfs pull` in a checkout")

// ReadFile reads a regular file, and does not block on anything else.
func ReadFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, Unreadable(err)
	}
	return ReadStatted(path, info)
}

// ReadStatted is ReadFile for a caller that has just looked at the file.
func ReadStatted(path string, info fs.FileInfo) ([]byte, error) {
	// Merely opening a device can have effects.
	switch {
	case !info.Mode().IsRegular():
		return nil, errIrregular
	case info.Size() > MaxFileSize:
		return nil, errTooLarge
	}
	// The file may have been replaced by a pipe since.
	f, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, Unreadable(err)
	}
	defer func() { _ = f.Close() }() // it was only read
	if info, err = f.Stat(); err != nil {
		return nil, Unreadable(err)
	}
	if !info.Mode().IsRegular() {
		return nil, errIrregular
	}
	content, err := ReadAll(f, min(info.Size(), MaxFileSize))
	if bytes.HasPrefix(content, []byte(lfsPointer)) {
		return nil, errLFSPointer
	}
	return content, err
}

// ReadAll reads r to its end, and fails past [MaxFileSize]. It makes room for the expected size.
func ReadAll(r io.Reader, expected int64) ([]byte, error) {
	buffer := bytes.NewBuffer(make([]byte, 0, expected+bytes.MinRead))
	if _, err := buffer.ReadFrom(io.LimitReader(r, MaxFileSize+1)); err != nil {
		return nil, Unreadable(err)
	}
	if buffer.Len() > MaxFileSize {
		return nil, errTooLarge
	}
	return buffer.Bytes(), nil
}

// Unreadable explains an error of the file system. It drops the path, which the
// source gives better, and hides fs.ErrNotExist, which marks a missing root.
func Unreadable(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return ErrVanished
	} else if errors.Is(err, ErrOutside) {
		return err
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot be read: %w; make it readable or skip it", err)
}

// Checksum returns "sha256:" and the hex digest of content.
func Checksum(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256:" + hex.EncodeToString(sum[:])
}
