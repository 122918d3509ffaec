#!/bin/sh
# The deb runs this after installing or updating.
set -e

app=/opt/crease-cafe
ln -sf "$app/crease-cafe" /usr/bin/crease-cafe

# Chromium's sandbox needs user namespaces, and uses this helper only where it gets none.
# electron-builder's own script asks as root whether there are any, and root always gets them.
chmod 4755 "$app/chrome-sandbox"

# Ubuntu 24.04 grants them to a program whose profile asks. An older AppArmor cannot read the
# profile, and needs none.
if apparmor_parser --skip-kernel-load --skip-cache "$app/resources/apparmor-profile" >/dev/null 2>&1; then
  cp "$app/resources/apparmor-profile" /etc/apparmor.d/crease-cafe
  if aa-enabled --quiet; then
    apparmor_parser --replace --write-cache --skip-read-cache /etc/apparmor.d/crease-cafe || true
  fi
fi

# The rule also reaches the mice that are plugged in already. A container has no udev running.
if [ -d /run/udev ]; then
  udevadm control --reload || true
  udevadm trigger --subsystem-match=input --action=change || true
fi
