package webhook

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
)

// The ports of a pod and its Service, unless they are told otherwise.
const (
	Port        = 9443
	ServicePort = 443
)

// An address is where the API server reaches the webhooks.
type address struct {
	host string
	// port is 0 while it depends on the listener.
	port int32
}

// CheckURL returns an error unless text is empty or can be the webhooks' URL.
func CheckURL(text string) (err error) {
	if text != "" {
		_, err = parseURL(text)
	}
	return err
}

func parseURL(text string) (address, error) {
	u, err := url.Parse(text)
	if err == nil && u.Hostname() != "" && strings.TrimSuffix(text, "/") == "https://"+u.Host {
		if port, err := strconv.ParseUint(cmp.Or(u.Port(), strconv.Itoa(ServicePort)), 10, 16); err == nil && port > 0 {
			return address{strings.ToLower(u.Hostname()), int32(port)}, nil
		}
	}
	// The text may have a password in it.
	return address{}, errors.New("the URL of the webhooks must be https://HOST:PORT, with nothing else")
}

// locate returns the webhooks' address and the one to listen on, from the settings and the
// host of the API server.
func locate(webhookURL, listen, apiHost string) (_ address, listenOn string, _ error) {
	if webhookURL == "" {
		if !isLoopback(apiHost) {
			return address{}, "", fmt.Errorf("the API server at %s is not on this machine, and could not call the webhooks; "+
				"run the operator in the cluster as the command deploy prints it, or give --webhook-url an address of this machine that the server can reach", apiHost)
		}
		listenOn = cmp.Or(listen, "127.0.0.1:0")
		if host, _, _ := net.SplitHostPort(listenOn); host != "" && !net.ParseIP(host).IsUnspecified() {
			return address{host: host}, listenOn, nil
		}
		return address{host: "127.0.0.1"}, listenOn, nil
	}
	a, err := parseURL(webhookURL)
	switch {
	case err != nil || listen != "":
		return a, listen, err
	case a.service() != nil:
		return a, ":" + strconv.Itoa(Port), nil
	case isLoopback(a.host):
		return a, a.String(), nil
	}
	return a, ":" + strconv.Itoa(int(a.port)), nil
}

func isLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

func (a address) String() string { return net.JoinHostPort(a.host, strconv.Itoa(int(a.port))) }

// service returns the Service that the host names, or nil.
func (a address) service() *admissionv1.ServiceReference {
	if parts := strings.Split(a.host, "."); len(parts) == 3 && parts[2] == "svc" {
		return &admissionv1.ServiceReference{Name: parts[0], Namespace: parts[1], Port: &a.port}
	}
	return nil
}

// client returns how the API server is to call a path.
func (a address) client(path string, bundle []byte) admissionv1.WebhookClientConfig {
	if service := a.service(); service != nil {
		service.Path = &path
		return admissionv1.WebhookClientConfig{Service: service, CABundle: bundle}
	}
	return admissionv1.WebhookClientConfig{URL: new("https://" + a.String() + path), CABundle: bundle}
}

// isURL reports whether a URL, which may be nil, leads to the address.
func (a address) isURL(text *string) bool {
	return text != nil && strings.HasPrefix(*text, "https://"+a.String()+"/")
}
