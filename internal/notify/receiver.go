package notify

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/kubetend/tend/internal/fields"
)

const (
	// postTimeout is how long a receiver may take to answer.
	postTimeout = 10 * time.Second
	// maxURL bounds what is read of a file.
	maxURL = 8 << 10
)

// A Receiver is where messages go. The zero value is nowhere.
type Receiver struct {
	// URL is a secret. File has it instead, and is read for each message, so that it can be rotated.
	URL, File string
	// Cluster is what the messages call the cluster.
	Cluster string
}

// Validate reports why no message could be posted. It makes no request.
func (r Receiver) Validate() error {
	switch {
	case r.URL == "" && r.File == "":
		return nil
	case r.URL != "" && r.File != "":
		return errors.New("--notify and --notify-file both name a receiver; give one of them")
	}
	_, err := r.address()
	return err
}

func (r Receiver) address() (string, error) {
	address, from := r.URL, "--notify"
	if r.File != "" {
		content, err := readFile(r.File)
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			// Whoever mixes up the two flags has given the URL for the path.
			return "", fmt.Errorf("read the file of --notify-file: %w", pathErr.Err)
		} else if err != nil {
			return "", err
		}
		address, from = strings.TrimSpace(string(content)), "--notify-file"
	}
	if u, err := url.Parse(address); err != nil || u.Host == "" || u.Scheme != "https" && u.Scheme != "http" {
		return "", fmt.Errorf("%s gives no valid URL; it has to start with https:// or http://", from)
	}
	return address, nil
}

func readFile(name string) ([]byte, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	content, err := io.ReadAll(io.LimitReader(f, maxURL))
	return content, errors.Join(err, f.Close())
}

// post sends one message. again says that another try may succeed.
func (r Receiver) post(ctx context.Context, m message) (again bool, _ error) {
	address, err := r.address()
	if err != nil {
		return true, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(fields.Encode(m)))
	if err != nil {
		return false, errors.New("the URL is not valid")
	}
	request.Header.Set("Content-Type", "application/json")
	request.Close = true // messages are rare, and an idle connection would outlive the notifier
	// A redirect would turn the POST into a GET, and tell the URL to another host as the referrer.
	client := http.Client{Timeout: postTimeout, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if err != nil {
		return true, errors.New(withoutAddress(err))
	}
	defer response.Body.Close()
	if code := response.StatusCode; code/100 != 2 {
		again = code/100 == 5 || code == http.StatusTooManyRequests || code == http.StatusRequestTimeout
		return again, fmt.Errorf("the receiver answers %d %s", code, http.StatusText(code))
	}
	return false, nil
}

// withoutAddress says what kind of error a request has had. Its own text has the URL, and that of
// its cause the host, which is the secret part of some receivers' addresses.
func withoutAddress(err error) string {
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return "the host of the receiver cannot be found"
	} else if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return "the certificate of the receiver is not trusted"
	} else if call, ok := errors.AsType[*os.SyscallError](err); ok {
		return "the receiver cannot be reached: " + call.Err.Error()
	}
	return "the receiver does not answer"
}
