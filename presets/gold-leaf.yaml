format: 1
description: Patterned gold
credit: Gustav Klimt, Portrait of Adele Bloch-Bauer I (1907)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Gustav Klimt, Portrait of Adele Bloch-Bauer I (1907)
  weight: 1.0
  code:
    fingerprint: 5e6f7f39a27b8b30
    picture: 58eb8c0f5177ad24
    ks: -10
    style-size: 512
    values: |
      tOW1P5HMGT8ovz4/L5EnPzD8wz4z4Tg/4h4PP4C04708RKI+1veQPzgXwz8TiYc/AKs0P+j8FL5U
      2Ys+NCNZvkh0Zj8nlK4/RICYP9YJ0T8OM1U//qfQPhwvaL4eupE/bPL1Pw4ZfT/+T4E+orNSP66M
      tj5zXh0/39amP2Tpyz8zwU4/yzZOP95r2T5l8Gk/vFgsPiBVPT8o/Z09Bgh0P1ypVj+CB+c+yE4i
      vlsHJz+QZoQ/xBgNP8eIkT8Vpj4/JiIPP9gPHz8CQkE/IohyPxB5gD8K4bY/5g/OP9uBUz8ISm0/
      GKiKPl5r2j5wm1k/QFrhPnjDQD/2Qz8/4K4AP0udrT8s0lA/pYFQP+ue1T+IJ1Y+XEyKPyr4HD/a
      nT8/NwmDP5btuT5zWQE/nZhPPyaJJj8SnHA/oqcHPz9dOT9JEIo/Sp8qP5xKNT/aMKU+P3jpPxXq
      gT+W9gc/rwzvPhjjQD5DvfE/BhIRQO58Wz8skOU+TqdDP9K77j65Fw2/KOYSPoh7XD/eZIY+inNk
      PzBF4z/iyZM+hOGHP3bw1j5/dWs/8LJ0P/y5zD7SIZc+JKZRPiQ41z7gBkk/UkpgPwIdVT9V6Co/
      y8IqP/2qkT927ow+QJEWPvPPaD+2ATc/UaCAP/zKYj+gvbU+TCR2vhpBGT+n6fo+XHy4PxlcDj/I
      pnA/dZ6kP3/tnz9++/I+1hYcPwLc8T4wxgM9EfW6P5pjhT7GAaU/lH4BP5LcID/iGxk/7PgZP5Tj
      Zz4A4Vk/yoz6PkDSUD1qoLk/Yv30vhJ78z48Qkk/YrpgP27WeT/kUNw+d4p9P1QzoD5M9ghAgUYX
      P14giD/AqpU95zZTP1bSaT+i8WI/cCw6vzL6Nj8zLFc/uI3aPhIqDj+wkUs/PvyNP0wr0z8KaMY/
      JmiQP1yPKj+mm4s/0FykvRQLTT/+/KY/VmCMP7JuMz9QiXm9PPMrP0rQXD8Kceo/IdqKP5yXQz+S
      h88+ZKbGPpaXhT9232M/nM7RP7oJBj+TWP8+Zu8aPyeSTT8OWS8/GLgaP8GhYj+k8Dc/jfsTP3gG
      VT8haRI/mrkeP3nuAT8TmGY/rRgmP7g2rD8gG7E/ulZAP1/DSD+zXmQ/SdZBP96LlT/Alxw/ga8s
      P4QLIz8C4WM/8cozP1VZQj9SFnA/5GA0Py8ZSz/itD4/dMVGP4ibLT+c31o/yq0gPyk5dT/jPjg/
      yikrP/oDHD+8gt4+YjsuP2YacD8y3Ac/PlQoP383WT8UTjk/W2tTP3hcKz9Z8G0/+vNbP8AWZj+Q
      W24/X6hHP4NREj9xgYM/e8NQP5XlTD83HHE/rF8xP+LCdz/nu2k/tP4pP6MbTT92kjc/estpP9YK
      wz7qTK0+5OwvPyWsiT+/0zs/svJHP7y1MT9kf3g/lUImP4ArIj98rqs/wmX4Pno1OD+WXZc+4sde
      P7mVRT/RdlQ/0uMuP9RH3j5RMDg/AKw1P39TQj/DAG0/GFpOPybRJD/bEmY/c4UaP8pMXz/0I3M/
      cKQzPzRpfj9AF0U/Rn8nP7PcWT++BC4/m/c9P9Al8j6MRZs+MGsSP9bnDT8yz2w/lN/5PvEIRT8U
      4hI/AusjPxRgQz8eZjY/pFdJP4CIOj/0/Pg+Tp5kP0xzzz6ONE0/RP5gP1B/cT/SXkQ/cPtzP7xg
      Fz8qIj0/OszQPiT5Jj8i8A4/u5FUPzzDFD/Mqi8/kByEPwIK9T4sfbg+KJBDP24DFz8wKHM/hhuN
      P9bf6j4GrQo/ts9nPwLuZj91fUg/iB9GP06+OT/w4Xg/7lOLP74Qhz8uGDs/JxpkP5XWVz+Kt3Y/
      AjufP+2TZz8C9XQ/7GofP7pccj8gsFY/+vNMP0w9KD+uVD0/OGJgP5zYhD/YuDE/zhtvP0i/Uj+v
      0oM/lL54P0c0Vz/oJ1s/hmJxPxtBWD++gi0/CTBVP5McYD+Q7UM/0Iw5P6SFRT/H9Wc/GgpwP5GK
      cj+SM4Y/fMA/P6W7ej8nb2A/xAlPP1izOj8S0E0/RqopPyhuTT8IW4Y/cAoSPz3CWz/Y4yw/liqD
      Pz5+dD+XF1Y/NsOJP6GDYT9gkEU/zeSKP5zBUD+0Ho0/atBSP57FmD9GjQI/gntjPzr0NT9Cxzw/
      cFU2P2zbVz+uj0E/pI8LP74zLz//LEg/Q461P4bAOj/h33U/TnxMP4jzfz/9lCM/9/pxP3H2Xz/Q
      W3o/fqw9P5xGTD+oumc/49NbP2HPMz8WdAU/YB5xPyR9Hj+NrWA/IhKRP5hmbD/Kk1o/NNosP3AV
      HT+MMF8/chUsPyh+Yz+Tv4A/j9RpP7E0Sj92gnA/oNRgP/JuWz9UHj4/2F48P3+WUj+ThVA/t9dA
      P2NBij/T7GU/uxduP405TD+MmSY/EJUEP+iadj8Wu0M/nOogP1iuBT9tEIM/tQVQPwCPUD9hyls/
      55VcP8hDLT+0u5M/LlovP+hgOD+K1oI/eoZeP5Jmkj8W5j4/cZdMPzpIPj+u9H0/nFtQPxcbYz+K
      nEg/rgRHP5jpMz/Pe1g/eCdaP2BbST8hp4Y/PcE7P7+hjz+urEg/Hgl5PwXUIz9QoEE/dNkLP2Q5
      ZT/RDWo/DreKP4xpWj/1LlE/DGs5P1lEgj/MKmY/ItJZP1QZLj++yF0/8RdPP7IoTj+aY0U/XHBL
      P/PSNT8mMUQ/0GtuP7GiRT/UtX0/Hx4pP765Nj/1H1M/8YuDP5ERRz8YayQ/1DhfP2xTUT9WK4o/
      n1OCP4hxHT96wDU/X7RdP+rbdD+ALm4/hjNEPzJ4ST+oUlo/K0WYP5uLpT+644c/7IxaP5zMNT+u
      Q0U/Gn8pP3QDgT+f5xU/4B1LP7pqYT9SJ3w/VLEeP0c+VD/I3TE/7QiHP8CEWT+Qw1U/oZx2PwNg
      kD+Fao0/VH9HP47MYj/0I00/RcFLP/19oz//vzg/MPFCPyYQRT+WlDM/Z7F6P3MYJT9Onkw/Gkgt
      P5upWD/rb0U/akI5P+6VIz+7LCE/Ea1CPx5bUj8unXg/NiVaP8IrYj9MJkU/H2tUP+DZkj/u7lg/
      LkybP3A2bz+i9nc/lwyFP96NUz+mQzE/RS17P2GHsj/zHmU/GrJwPz41lT+CpbM//ptvP/kapD95
      dGo/uYePP0GnVT9MNyw/LTqcP2jaiD8MXHw/krGEP8AXyz84UHI/4LFdP5C+mT+N8Iw/GKCWP7Zp
      bz+C7Jw/NgRXP9wqlj8L1Ic/JOx8P/IyHj8RRpM/M+WePzfOxD+6iMY/+uG2P5vXNT+oCME/Xbaf
      Pzrvhz/fLkQ/aWyoP4KKgT+LD7U/EIWGP3AGnT9A24g/WtHVPwa8HT/CELk/xAo7P+xblD8SVZk/
      FS+fPyZtwT9OPws/4HytPyaJFj9yCIA/B0RTPyzurT8aAow/KJxfP3jjhz+Ydp0/1uFSPyh8lj+g
      8og/oT9/P47MUz+BFWM/ynE9P0YajT84Tjg/ooWDP4KgJT91PWs/iDgbP5V0hD+qeUI/wxOlP28J
      Rj+Mj28/Qdp6P8QIez9w9GY/6FqFP/ArTj+u9Fk//1ytP3w0bz9mSJ4/gOJQP0hegj+qreY/tKzJ
      P2HwID+UrTc/rsdMP453Zz+Mkjs/14iUP4WGZD/C+PA+cU1uP5uMaz8ysVw/h3h9P/XgiT8eHl0/
      sZGRP8ASRD9UI1s/tfM+P9Vkjz/fPZA/LqY6P6tLZD8EZYY/dWCMPzcggD+i+U0/lw4LPwKclT8U
      yG0/8KV4P4u8bj/6tIQ/56N3P+UHIz9dVJE/BUusPwBEWz/0RpE/SHWEPw5wrD+R8XI/5rzHP6Ip
      fT++9oU/LiWOP5Tqej+Il4A/JXSCP3+ioT+1CVg/2RxnP+55kD/78o0/T5WJPx7x0D+KYUg/KNNR
      P5pG/D6L8S8/bB9rP5gZhD/ZdFk/nVG8Py84pD8InJ8/tiBxPy1Eij+UdKs/xbtRP3N3fz9Gxoo/
      UoKZPzmkZz/z/YY/a9tQPzpRUj+uREY/hWtRP0ibfD8SgFg/+IidP9WGiD/upIE/bNORPz5wpD+T
      +ic/awGIP5XBij9GKpk/URSLP37MfT+Ntn8/Pp0MP+zuoD86CCk/sWRxPznYkj+SMy0/oXMkP8wD
      mz932JM/EgO6PwGYJD9PKM4/5JrtPpbKmj8KUz8/MgS+PoZVjD+OESo/jh5BP9OxpT8Y+8U+aukB
      P75KmT7m1AE/padwP05jRT8sE5c/7N6DP6/hiz/Quzo+IB64PXCLOz8/fCg/AUG3P5h8mT7YyQQ+
      Yl9+P6hoLT9hDoI/KhOcPwWoyD/tzk4/7nqMPwAN/D7vJ5A/iFtwP0b/vT9o1u4/9+UDQIubnz96
      tGQ/0SaJP15okz/Pbyo/bfkqP0Sigz8cJeE/Mi3SP3hjhz9gqLs/S4GmP+dktT+3SUk/xy0gP2c7
      xz/FiUg/Fo/rP77Svz+WCaE/5Cq7P1caoL0nUCi9toHdPUGcub15jwC9oXunva+3WT0Mtya+ZkQN
      PDJ/gL5nLaM7RUc2vlOX2D7UpXE9g/pJvXKNKL41kEm+UyAdvmOjgz3uQ8S9okpBvQHbkj3B6tK9
      gKMUPkPMgr1AdIC9ODVrvrgM3L0h4Bu9alsJPSzx5L0v2UW9S0r5vNJl2z0AtAM5+nfLPZwcLb67
      IYI9hPqDPa3cBr7fSiu+592PvRc46DyExw6+1lRXvgTSdb6iilq9yQf1O85dAL4NckK+Y4+pvWaM
      yj7ZGvA9nnzlPN+pvD0KQO87VInGPW5o1rv5Y4K+kgePPNN+F75ufNo+hRtcvn141r31pyW+oCuc
      vhFNYr5P9WY9/2touj9qUToZNqu8PtiTva/on71avNC9oQAAPkYWA72sMaI8T5JBvjjSZb0zZ0+9
      tSudvVigy71a34K97AnYvDO2Cr4iRoS+mpYBPri2wT0jJVE+peM8vpfWuz32SWU9DfaNvZi7Ib56
      0Du+kak0vqUiG7701/e9UjPRvU7b7L3gxou9S2izvak/ET5IIL69Bh5OvZKmhz3jBNa9QZEevjFb
      lz3+vsg9XUKkvU74uD36/6W9B0ekPMCxbb5tK2E+lDBDPmhtGb6Q/k68QoT+PbGlPD4NtFE+b4OA
      vWGPKr41xra9oLDfvQeWFL10Cei9YPguvstiITvyisO9kRJ4vluFLb08xhe+ojn7vU/Q/70quQG+
      IiesvtAZa703DuS87xUSvhql57yC2mm+NlCvvDuXQ77thrG94HoNvvvq2735oU6+JLA2vqRyIbw7
      9zG+SCnBvcBhMb6IcA29RmIlvlPvUL2dl/q9uIJIvsmyRb4imwy+tCQTvkCz8r31UIa+tAVwvYrd
      Ob6KSE2+RG2hvS75j71DupS9+1Y+vf0MCb5g32i9azKqPdouwrwOi6q87YnnvS08BL2Y0JK960eQ
      vX50I76XnzE+3oYjvteuYr6ZMIC9bVUEvqw7h738/vm9oiC9vS5t3D1WxRm9X+71vfn8k73yIJO8
      +/9KvioTlD3laR6+zhoFvssAXb2eIaS+PIcZvRydNb4Vldg9fb7MvZWdCb4G7k2+BjuAvijCfL1V
      rxa+cyFPvSF94Lw/Vem91iC1vSLjW7uuSlS+7gjZvZaBIr6ElA+9XGPFvOSll71KRpu9CayJvebj
      L77DXMG9qgbhvK8/3b1QGXq+Btkrvs9F9byXiWq9RGFHvluJ872sD0+8bhowvpuBEr7+bh2+caCA
      vaht9L3mo1u+f/0uPYiJIj1TPDe+0yYBPYssR77L5CS+AuQPPeneOb32Wju+uXZdvuV+qryfah69
      rYxWvmtCsjvPz1O+XvCJvfUuFb7IWZi8Nc0OvpxxGb5V3uG9QWzuvESv+r0fvZy9hsMmveNgWDzZ
      hpi+7cstvLOMtryhkTS91C1hvdWYmr38zes9MH5LvpVBGb61th6+M8k3vsxed7wvwZy6f3Nwvfz9
      ir054rO9NSVYveBXXr1zcxq+ZipFPShRIj3JmtW9Z64WvvOSvz3Jpry9LSGIvXVzgr67u0u8glJi
      vdJJW72yYY092HMAPEXtGr5LHy+9AhYnvrFtCb0C+Ri+uviTvTHVu71+a7W9eXX3ve2RCb5CBvS9
      NMPlPGbrTD6kIoC9VoaKPEmX0r1NOYs89KMAvUWNn710nJ+9xWUrvZMQsDz+yVe9OuvBPEChIb6T
      TYG+79ObvJYZub2wE3K9zOnyPJu+Rb77gp290uo+vueHuLyebpw842dIvZvD77xfWUq+gJLavYfA
      ML7VtrW8YhyEPRmKIb5i0Ny8IEG1PBjKEr7iriW+lyqxvS8F6T2+C7S8D1abvQc9QL0lNoK9M+mC
      O/2pH72ZsGI9ssoSPCtLLr0/WOo797hevd/RMb10OOu9rNY1PUulHTtDvHy+mMktvv+mpb0SdaO7
      8WibPBgsHr4LGo28MYzjvEbjr73nLoY9nqUYvTm7H726rEU9xAIcvjYsdL2/OUe9g3KGver2iz1c
      WZi9EhSUPSUQQT02f7K93B7yva55VL5E6zS+7go9Pnec1r3FYnE+KaGYvJNo3r2nVyg9lqs9Pu/q
      cL75NHc9STvNvcWPXb42suU9aUzzvrAXRbw+WN2+/9c0vquN2b7Oshk9qeEJPp5Swz0FYS09xTMp
      PpZ8fL5XhR2+PpLtvYceIj1Rr/u+YrPVPCDuy7y06S69Y8uFvlZ0kr1EODY+2W+qvkQMsb17MZk+
      NyVbvhYrmr2TkIM9pmMevRIaFD6GNgy+XKSOvVsnIz4PhT8+EdSUvfS6FT4+bXe+NaEjPrlFg775
      Bbi8OlacvsE48ryDPG2+rswTPnnNAr9IWyS+/6U/PrY4ezxF1zM+f0cuvj+8v7ztgSC+x50svjW5
      xTw9RPi9tGjqPWYJF74g3869CwamvpokED7nzA+/tUokvss5BjwTPym+Dl4wvfunArwU6B6+W1yg
      vtZ6rL0wFFO+rU77vmc7777qEoK8Ml+MvkKFTz0BDYs9YRi0vLB8gr1rgHq9k07uvahodb4Z+zm+
      2LquvvSemr5s4lW++8cevkpjvL781Qe+1BoiPmGsiLv7BJ2+MtW4vp/477xn6mO+1R6jPqZpgz2k
      xay+Qq9svks7Eb6j7AC+s/qOvo/lYr0pUFa+IZcCvm76LL4Lfwq+ZdAmvn4Pgr6/6ts9hfafva09
      KD0uqra63MOkvd3KgL4JwWw+wlXfvejyUT5vpmU9eqFMPmfSbL0INh899SdKPR/dZr0lL0Y9jnIK
      vr0m1r1U2rU+oIlBPmxBRj7H9wA/rZE6vrRb7TwCVso8SF9vPvtM3b3DB64+mvesvn2e4LzmgpU+
      mye5PXjocz07fJ09obCxvVITGj58HBm+f4p+Pgbjuj6pcNW84Q9pPPXjOD5zk2S8EAU/vhsyZT4c
      sx4+BwhTPYul/LwTLrk+oUpdvvMZLj69GT6+6bwbvsy3tT3C+JE+l7gDPvA3Oz7tquc8rYZdPuXh
      nj2cmpQ+tXNdvcwy7D0vhCc+CYbNPUaJwD3wGu891NSdvveZF74uhYo941koPm+bCL6TamS+XNbw
      vZC+EL58+cs+PRWaPR4ecr5lvlm+rBaqPRhyDr94Ky6/RIQBvRKEZb65KZm+kLtRPmQZgz4eNEy+
      zW/TvnI3xz6VwQc8rCALv6T1lr59Phe9377FvXKwQD87haI9Eo2iPN+S+z4J/7G+NPX6vVRAn747
      Qhe/wN1+v5aqcL2LwgA9x/ecvikqmb4r4wu/XbuBPqy3hLs0KII+Qb2GvlLzrL6eaRK/3dR6PkRq
      tD1H7sS+pEa4PR+Enb5inMU++3CevuSXNT2Gttm9reeavjlRZD6w1ia/ErWPvqTgIb4QwyG+/nUr
      v6K1zD5tmyw9rhO/vNsLu74wzDE+e8DbPbiC4Dx9wNs9bID+PSOjjD3AguA8I6OMPXwOJT5cZiQ/
      HuTtPkROcT4=
