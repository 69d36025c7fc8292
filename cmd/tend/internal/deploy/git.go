package deploy

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubetend/tend/internal/source/location"
	"github.com/kubetend/tend/internal/workload"
)

const (
	gitSecretVolume = "git-secret"
	gitSecretDir    = "/etc/git-secret"

	defaultGitPeriod = 30 * time.Second
)

var (
	errAddress     = errors.New("--git takes an address like https://HOST/PATH, ssh://USER@HOST/PATH, USER@HOST:PATH or oci://HOST/NAME:TAG")
	errCredentials = errors.New("the URL may hold credentials, which anyone who reads the Deployment would see; put them in a Secret, and name it with --git-secret")
)

// Git is a git repository or an OCI artifact that sync polls.
type Git struct {
	URL string
	// Ref is a branch, a tag, a commit or a range. The default is that of the URL, or else the repository's HEAD.
	Ref string
	// Dir is the directory that has the files, below any that the URL names.
	Dir string
	// Secret is in the set's namespace, and has the keys of sync's --credentials.
	Secret string
	// Period is the time between fetches. The default is 30 seconds.
	Period time.Duration
}

func (g Git) validate() error {
	if g.URL == "" {
		if g != (Git{}) {
			return errors.New("the flags that start with --git- need --git URL, or -p with a URL")
		}
		return nil
	}
	if err := cmp.Or(
		check("--git-ref", g.Ref, printable, noDash),
		check("--git-dir", g.Dir, printable, noDotDot),
		check("--git-secret", g.Secret, validation.IsDNS1123Subdomain),
	); err != nil {
		return err
	}
	switch at, err := g.Location(); {
	case err != nil:
		return err
	case at.Kind == location.Git && !strings.HasPrefix(at.URL, "http") && g.Secret == "":
		return errors.New("a repository over SSH needs --git-secret, a Secret with the keys ssh-privatekey and known_hosts")
	case g.Period != 0 && g.Period < time.Second:
		return errors.New("--git-period must be 1s or more")
	}
	return nil
}

// Location returns where the files are. Its errors never quote an address that may hold a password.
func (g Git) Location() (location.Location, error) {
	if !location.IsURL(g.URL) || len(printable(g.URL)) > 0 {
		return location.Location{}, errAddress
	}
	// Over HTTP, a token is often given as the user.
	if u, err := url.Parse(g.URL); err == nil && u.User != nil && u.Scheme != "ssh" {
		return location.Location{}, errCredentials
	}
	// As to git, all of a plain address is the repository, however many elements it has.
	text := g.URL
	if _, rest, _ := strings.Cut(text, ":"); !strings.Contains(strings.TrimPrefix(rest, "//"), "//") && !strings.Contains(text, "?") {
		text = strings.TrimSuffix(text, "/") + "//"
	}
	at, err := location.Parse(text)
	switch {
	case errors.Is(err, location.ErrPassword):
		return at, errCredentials
	case err != nil:
		return at, fmt.Errorf("%w: %w", errAddress, err)
	case at.OnDisk():
		return at, errors.New("a pod cannot reach the file:// URL of this machine; use --host-path, or serve the repository")
	case at.Ref != "" && g.Ref != "":
		return at, errors.New("the URL has a ref already; leave out --git-ref")
	}
	at.Ref = cmp.Or(at.Ref, g.Ref)
	return at.Join("./" + g.Dir)
}

// syncFlags returns those that have sync follow the repository.
func (g Git) syncFlags() []string {
	if g.URL == "" {
		return nil
	}
	flags := []string{"--poll=" + cmp.Or(g.Period, defaultGitPeriod).String()}
	if g.Secret != "" {
		flags = append(flags, "--credentials="+gitSecretDir)
	}
	return flags
}

// mountSecret mounts some keys of a Secret, or all. The kubelet keeps the files up to date.
func mountSecret(pod *corev1.PodSpec, volume, dir, secret string, items []corev1.KeyToPath) {
	pod.Volumes = append(pod.Volumes, corev1.Volume{Name: volume, VolumeSource: corev1.VolumeSource{
		Secret: &corev1.SecretVolumeSource{SecretName: secret, Items: items, DefaultMode: new(int32(0o440))},
	}})
	pod.SecurityContext.FSGroup = new(int64(workload.User))
	c := &pod.Containers[0]
	c.VolumeMounts = append(c.VolumeMounts, corev1.VolumeMount{Name: volume, MountPath: dir, ReadOnly: true})
}

func noDash(text string) []string {
	return faultIf(strings.HasPrefix(text, "-"), "must not start with a dash")
}
