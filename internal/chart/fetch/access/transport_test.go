package access

import (
	"errors"
	"io"
	"net"
	"os"
	"testing"
	"testing/synctest"
	"time"
)

func TestAConnectionMayBeSlowButNotSilent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const bytes = 5
		near, far := net.Pipe()
		go func() {
			for range bytes {
				time.Sleep(maxSilence - time.Second)
				_, _ = far.Write([]byte{0})
			}
		}()
		got, err := io.ReadAll(impatientConn{near})
		if len(got) != bytes || !errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("got %d bytes, %v", len(got), err)
		}
	})
}
