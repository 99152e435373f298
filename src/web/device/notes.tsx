// What a screen that is left running needs of its device, and a word when the device will not give it.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { deviceMessages } from '../../messages/common/device.ts';
import { inLanguage } from '../storage/settings.ts';
import { armAlarm, isAudible, playSound } from './sound.ts';
import { useWakeLock } from './wake-lock.ts';

export function KeepAwake({ isOn }: { readonly isOn: boolean }): VNode | null {
  const lock = useWakeLock(isOn);
  return isOn && lock !== 'asked' ? (
    <p class="small device-note">{inLanguage(deviceMessages)[lock]}</p>
  ) : null;
}

export function ArmAlarm({ isOn }: { readonly isOn: boolean }): VNode | null {
  useEffect(() => (isOn ? armAlarm() : undefined), [isOn]);
  if (!isOn || isAudible.value) return null;
  return (
    <button class="button" onClick={() => playSound('card', true)}>
      {inLanguage(deviceMessages).armAlarm}
    </button>
  );
}
