format: 1
description: Shaded grey facets
credit: Francis Picabia, Udnie (1913)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Francis Picabia, Udnie (1913)
  weight: 1.0
  code:
    fingerprint: 5e6f7f39a27b8b30
    picture: a89925d18b5f2573
    ks: -10
    style-size: 512
    values: |
      2ryvP44G1z5ccUc/mJslP9ovpj4ggCk/8OLjPtCdpb2IWL8+bUWRP363T0AHFIo/l5QiP4xWj75S
      qYk+BGZwvqzWYj/RgK8/BBubP4301z+OcE0/AkDUPhQLPr7UuDc/4cP9P1HyaT+s98U+ZfA7P4qs
      uT6PeBw/hFNgPwp/uD/AIDc/w3JPPzBOrT4ExE8/bF1QPiD1Pz+w8Zg9WLlvP8lTQj/iC+U+DNuJ
      vvZaLj8OUkc/DgUGPzKJWz9+Tr0+i6MFP7PxHj/IDEY/vwFSP2ZRgD+IT4s/Yr7ZP3lHSj+AMmo/
      fKm6vqYm1T6B1VU/NvfsPm1IST85eS4/FhEAP2g1pT+7ukw/vN5pPy0O4D/0qWc+jwGMP5YFBj8q
      oPs+KkZvP9hssT6f7AE/MXxJP8YFJT+qMnI/1+wBPyw5Rj8WQYE/HrMIP9TaRT9aGfW+WsVHQBwI
      gj8tWgU/MJR5PvBTXz5kyhFAKB0VQOp7QD+2ULU+kuc1P6907j6r0ki/KHvkPWZnXT/AfX4+kAtk
      P9R67T8QlzU+dHQIP2WZaz9KnV4/UWg+P3SCxj7QlWE+RDZQPpqLzz6q7k0/vBRbPy3QZj/HOVY/
      g9kSP4qYhT+IV6c+AC3dOzRXYT+7IS8/HK9oPxQYdj9g/io+tFpevpS7CT96A/M+ymSwP4HwCz++
      p2w/zh2qP7GcnT8zRP4+cqcSP4pa5z7A5Sw8fnqXP+C4hT7A1Jk/ziGFPtTtNj9mBgQ/JDsVPwD/
      fz5vaFw/xFL4PmA0tz1tRrY/Wj2Yv+gg/D5NMG8/FhFjP11rgT9esNA+K6B5P8ANjj6IYMc/oRQi
      PxtiiD9oZrc9h4Q1P+zoYT94SGM/gXiEv6o3Lz+0EDM/8hbNPl7PED+u7EQ/TD+zP6IS1D8G4to/
      kgiOP05YJD8AQhw/MPIfPYN6Qz/yuJ0/mhtrP89DDj94aYw91hswP5xqQT9e+SBAsknOP5wbRD9W
      Rcs+xBHDPuNlgz8NN1E/4oGlP5pV1T5mF/Y+TGbZPsBjIj+6g/M+9OP6PiAuUj9r0nA/xujPPhqc
      Oj/KdQY/CNMzP9kDQD+MOCg/G/sDP7FaWz829YE/IMT7PofXGz/C8Bs/aqoGP3yGLT/CLZ4+jKDE
      Pvr0Ez8IyGk+oOsaPxrcFD8gR00/rkXWPhifCT9sors+4LwGP0hFCT9vEgo/0GzjPrg5Rz/bmws/
      TNEFPwijED5Ed0c+VHXGPrYCXD8/UVk/o1QOP8T5Uz8PXwg/wg00P8y+BD+abfw+hlpIP6tLKT8z
      YIw/AReAP/wo7D5e2o8+MCr/PkpbDT9YOAs/LD4EP36Pkj9Ohx8/zvkPPwyVET+K3wY/nY4gP5qo
      wD6IeCs/0KECP9IMvz7OPhA/HmC6Ptob/j7gtMs+ql4AP53rCT8QFEE/d6dTP4bOCT9G5eI+JHbR
      PrDSMz/Xv18/rPMFP7Ar+j4GkPU+ttMnP0hv/z6aWxA/jCmwPqRkHj8OxCk/eCbGPsDpKD/OcF0/
      SZ8EPzdOUT8Q0+U+/GgiP3xCOT/yVRc/Eq7DPnKAEj+uBuI+xmPSPmjLFD/togc/NnMPP9Q+Kj8q
      5vY+2BEFP3ytzT48MSk/BE07PvahrT5Irhw/Ug4tP1Wddz+/ZRI/b90HP2QxLT9sPxQ/vizAPl4C
      Bj+iaR4/isqxPrIrFj8uZQU/6DPTPt/oJT+vszE/9i5oP7zmHT9J6x8/Y+gmP8ReJD/571c/Edxt
      P4IaJz9SSQg/7PVPPxHvUT8uRy0/A6wpP74PUT/dO1I/5meWP4wZjz/e2k4/sJlMP5w6QD9EUW4/
      5i2CPzAJKj+SAFE/nf4FP/x+Gj/00mk/aDocPzRoGj841W0/6AEYP+30Xz9Jryg/zVA8Pz3GYz8O
      xzs/a1aCP/IKcT+Ca1U/ARKAP9LTPj+C61Y/jKY8Pyp4MD8QY/M+xmMgP/LvHz+eklM/Uht0P0x5
      bT//GIQ/lstPP1xHTT9OeFg/vwEdP5a3Lj+pqkE/YFMmP8IfAz+HqY8/5o9DP8bLOD/qWCo/Ti6D
      P6rvgj/aoUI/SJSAP5Q9az+UQCM/OP+FP0KeVT8dNno/TO5QP1rLiD/e1Bw/GY5dP6K6Ij81e0M/
      KzQWP7zqNj8g/WY/PqcLP2jaGj/uBks/A2ZaP5HcNT9a/Eg/MR52P+6+aT8EESw/Nw9NP1j3TD+0
      nWM/h4g7P3hDPT9SO3Y/041XPx6sQT9naEw/ZrBPP+gEFD9lam0/1E2HP5EUdz+YJmI/VJdAPxLR
      Jj+Ym0o/bvpCP9KVaz8YrxQ/jdxCP1U9RD/ATlY/ZYiBPyrybz/8CCM/rz08P6q3RT+w1Eo/6/1T
      P+9AZj+IeG8/mNFWP8ZaVj9aCio/dGRHPxlSVT8wiiU/wikxPwC0MD/ClEw/ZMYmP4tAXz+g6S4/
      I3MtP1zNHT/B/os/48EiP64QJT8nfXE/eelrP30CVT/Gcjk/MSGKP9GqMD+5IFo/lmhDPymuZD8c
      0Yc/BbM0P/LPNT+Koik/fb5ZP+1KJj9WClo/hpkLP+ZFlT+ZMx0/JncZPyCWOD9A1UE/oE0aP+2u
      VT+2rVg/GAtsP0anGD+VKlc/Cg0jP5Xbez/GcV8/FGYWPxyIDT+OLlA/AGRfP4AOST8ecjk/wiE8
      Px1fHT9bWC8/L34kP/YMQj/wCF0/47gmP8iBED9jAmI//QZgP4QUNT9dliY/WuAnP/t6UD8rpz4/
      ZHF5PyzSPD/ynyk/PgNRP2CSSz/R7TY/C0xBP54O/j6ep28/usWkP8R/mz8yUFk/t88jP6Z5Tj+I
      /UQ/qM8lPyY6Zz8vUww/L/5JP0LcXD92oDk/59IbP6GhRD/DlB8/KStoP4iSNj+zOEY/RZMyPw5f
      ij8KIXE/oTBEPwHDVD/iiz8/E8YwP1bogj/VJEA/JDkmP6ynOz/ki20/YMYiPw5wTT/4Dzk/ms81
      PxqyGD/aJyw/ng44P6yWBj+79xE/bkcYP5pqRD+DmJI/6Gk+P2eaaj9gWjw/WzYJP/8Jcz9Anzw/
      t0RzPyT3cT+RzkQ/s52DPzRhbj9OQTM/Dme5Pii4Bj/MXyg//gDsPmjFHD9dvj8/eviwP9OnBT8W
      BOs+Px2sP9DAzT7Cvhk/ehajPlhNCj8ExKo+BJ0KP1jF8D/mYFM/KuwJP3TJhD5UnJ4+7KcbPvLJ
      Uj8JfFw/RoghP1Dfjj/q/Do/yvSPPnp7hj5OgNs+7WpRP2ubhD/SYUw/9tBjPzpjkj4IvVE/eMcM
      PlZU2D5EpPM+YzsFP4QnuD5hOxU/YtyzPuD6tj2Urgc/cHdjPiq10j44kZM/+Ll8PoibTD9wKuw+
      HrrXPtQpoT5sgZU+yI02P47u8z7IdgE/TgPmPiazOz/OnEw//jZZP4LNYD/HiVc/INkQP/6xjj9u
      Kkc/UNBSP/vYQD9qOIo/gh5WPzDN9T6yhQw/wI0xP1fwYj+83+M+BiT2PsDH9z4KVjo/720rPzR8
      Kz8es4Y/jmI9P5EEDz9iC5Y/To6IPz4ynT9/C0g/hyxmP2EDmD/5QVs/pcg4P3DfNj9q+co/hzWc
      P5nKDT8gnd4+41NHP16qDD9bujE/u/pnP44lDD8aGHw/qeQ2P85iOT8hUYQ/J5kbPxUvIj8uEMA/
      4EXDPibIHj/MFbE/9iwvP0yNxj6gGX4/LBomPy5ePj+YES4/AetUP6mDDj/cBlw/wkeCPoaELD9r
      Wl0/XUEcP0FjNz+K9Tg/httGPxbbDD/+Ly8/Yn+GPw3RSz9P+Rc/3O3QPpiWYz8Wb8g+0mCkPxdE
      ZD+vprU/5LmjPzgJPj89fFU/UHFSPz7RVj+OFAU/PpaEP393nj8YwZU/BTeOPw8/hj9aVyk/Q0WJ
      PyVLOT+KeQY/RDE7P73LcD9KgjQ/mw6KPysAgT8eMlU/hyQYP+g40j4baJM/8fU7PwojWz80YIc/
      SrqZP5piNT9AvZM/BHBoP6S0Oz+hnY0/TmC5P4C+nD8s0TM/zfuEP2qIDz8Umx0/JW41P7luuj/4
      Shs/9LJAPzACNz9apkU/Q1ZeP+TcDj+Bv5Y/KkMNP5dUDT+9AZ8/T5p/P7LLRD+H/HU/oNcFP148
      vT4pmCQ/LvKwPrIEBD9MVrc+MOb9PcCwK71Ss8k+HPJJPnKelT4Uy3E+IPp8vcuiGz+w+NS98LWF
      PQhmIT68Ejc/SBCMPgBAbbtcm8g+8LxvPpzrNz50Wls+CNUfPqpgBz+go9698bWXPzR1Ej6gYxo+
      pvu+PnQpBj4F6aQ/9RGfPx6jWz+XUWE/H8GHP55wSD+oHIg/KLBPPwBgzD9En/w/qiznP4LdtD/l
      jSw/1oajPxEEoT9nP1E/w6U6P6/Ngz93Nec/6JqQP9HbgT+chOs/DaqXP8aXpj9ejIQ/Wk+SP3U4
      jj8+IJ0/CA7bP56FkT4U6Jg/lmXIP0H2Y73NTgS+k+RbvgtfnD42Hx4+HkLUPVi3JT2/bwS+401C
      PXfO1D1rVfo96FQEvlgsJD4aaci93cWvPEvpl77LZHO+XeXUvM3ymz3neqm9tnpmvgHYcjz25la9
      /DPFvSalPD4adBk9Xko+vnAclL0t7Ue8zPKrvV0Ih71GhJW8jTSqveT56D7Ivpa9/l4PPOKACz0x
      6pa9D3vpPYebAL4YXpq9dL4TPvKwe72j+AC993Qgvs0MM74syhc7T6qMvUm8pTvMk9W9CLwoPdOR
      Uj74hrg+hiSVvGJetzyZCke9ISmIPRxHurwbRtS96DSRPbcLK76etsa6ZvqAvgCC0DmGg6U+X3RM
      Pk8ygLxUuvC9tRMFPttOhD31kDW+6tvGvQjQDb3TvAC+6S4yPO7ZHT9/fgC9U3GUPeWq2r2yrbw8
      J75gvfb/VjzY7+I9nffZvQ/JbrsJhrK+njLkPC6mNT3a5re9gScfvojDkD54cK89rne1vZjI9r1S
      oQW+ZCf1vdkLtr0VWGq+YVDkvZqfXL3lGIM7PYuHPiyJYD0Evvw9R6OUvosyAT7b/Sy+g+R7PR2b
      A73J1wY+E6URvrdOqb4BUJS+m4OjPgh+v77QKXo+QxHaveU2sb7P5PO9Siq2vQLDjj69ggk/AMTr
      PTTc0T1ooIa9pqrgvUaPfb2L0Q0+jGQ2vpgOYL6Z710+MURYPgClu7moPeE9eOa1vug7kr6E3A8+
      hmAcvrJiar7mnb69hHLXvL30GD6IhOu9+sk7vrpziL5jv4099UudPSb/rT0kHUm+FBCOvk7FRL4h
      E5K+v28+viOtFr5i9IC9jwdAvscCib2SpfG9KQmYPSWYgb4K1UC+Am09vrYLUb6AqKe+x7vzvfCK
      jr3oCEy+dYeEvvn1Ur0aFXm+fcfkvTOftr3vb429OLBMPODaFj6G1S++fmjfvZEaPj4EVsC9EQ6h
      vsIrVb3dBRK9mEUsvl3iVr45Jug9HkxsvYcAXz7ws9+8ituWvQd5mD2hMza+vgq2vVc8rL5UNAQ9
      VxIdvnSCBj2+ZUC+zfgmPiIMUL5W7X++ND+/O60s3b2PdJe9q3h4vjSchb5M24K+OwCAvbBxEj0C
      OPO91bDePIsEfT4koci9rwgivZpIqr5ZsSG+2/Vivpg0Br79aNC9D86AOuh+Vr0cu9q9QxWhve4E
      67unehO+TFDsPGIqZr4XiCq+/RjSPCp0Vr6I3Lc9kyNJvtTXUr5HA6K++qBCvi35vb3whoc9mdba
      PNbq8LxOTmW+HjqGvgIU8L0EYxW+lNYivobYU76HS1K+y3AHvoDgCr0RFR6+VhtLvgpaHz5W6Ra+
      hejQvZMjnL1lehy+XTYoPb8d+71wUPC93d1mvm2+rzwVbGc+LWMQvi0jH75kOqw9RC6JvWZ5VjzQ
      Np6+3kUzvie0H727TZo9EEWMverUEb1tLgW+3cFgvuZf3D34+zC+DMmMvlN1hTyyKH69G/Y4PTzj
      Gb4usDG+wEEUvrwYkzt/hEq+T0XAPMKoibw7egy+CzZivlFX2b3yJ1E8CtwWvWcMT76Rzq+9qWI+
      vfQSV75ugPe9gCJMvTdfar7FQvm96LtjvrGxvr0Sciu+YOvsvSw18L21s8C9NXmSvaIsWb7CSk2+
      OILxu3l+ZDysTKK9kTuRvWPQFL5OYwa+ipcGPRZUOb7x+I+9urmUPCfbNb6lZLS8+ihkvu4PAb6Z
      Wgm+a5ShvelYDL7ObL+9QT//vVc0mb72hfS8KT5+vSclKr3cebq8rGJRvhri9b0fCte9/pSIvcSr
      T75PrXW9owz8PU6cM74Vd8G9eIUpvk+vIL6PtzW+KBYZvhfAdD3XxnK8TKCmvf16er7sDCW+9W4A
      vedzwbuygj69zs0KvqIVCb4pYna+Cn3yvQYHnrw+2zG+MoXTPfPmkL5T4Ai+Xs1mvkXKeLxFH8G8
      nuybvcndF778VgS+0vkBvqG5cr5u8C69KtmbvMMyEr6Yvgy9qqeAvqurMb5Fzn2+njtzO6BxRL0B
      AQO+ADfovLq+dLxpT/o9svVfO/StFr6BBR89qcidPq1AHr4ke5U+IflyPUZlgz7rU7q8lhj7Pmjv
      3j2+jYY9T9VCvSnczb3p9+u84Y/NvtyszTvQfRS9H6WUuyhzmD3ADh2/vI18PlEr8r3G2sG8Erfs
      vaYXnb7VxME9aciOPdQthT48by2+V2kSPs/OVr4vMaQ8g3nQPbyYaz5RhIE+FGSCPLJCOj7LPaC9
      t0tQvfT7rz2kvD0+/RvEPJMN1j4tipi+f8Z6Ppwsa71Mdps9VcmGPi4zkj5KnIO9MWM3PvDINj7T
      NNs8ms0gvgAtE7u6OtC8BcT+PcJoMz6SPY0+1o1+PsXiYb57TuM91LRxvpXlhr02cqq+Vr2Gvjf2
      E74eGw68+YcBOygUvz45YB2+vbgOPc37WL5S1ii/fzTJvQiziD5s59m+Ka/KvYjx370QSzI9Q7U4
      v6oEnL52bLi+iGFyPi9Hgr7WRQQ+TOwYvs44nr78K4M9BJDbvvQ6orxJ5UK8qO70vcg7hb7JqCk9
      Qv7hvtBqq74UPKe+1Nwavlm/gb6dDhi+4MXRvI0l2b3/3Ni+GRSdvFyAVLy5dXS++CWiPn9fp767
      REK9l0+rPNCXXb6CTge/EwejPKBybL55SkK+XUmXvpl6yb6IuKW+HxeYvjtzDz6Vj6S+TX6qvq7R
      A70pkWu+PQxDvhMah74lRf69y8ZkvhmQkz0rnGQ+8Nj6vX2wVL6RnYM9JegGvpaavL2idEe9pvZV
      Ps6zYL62TL8+q0ocPutxXb37u5A+bs2avY4/uT7yu8K78LgTPqORXz6Y+B8/UBUYPPoS/j2Ei44+
      wDVDPtxPQzxEOla+aSOLvLg8N7sRrsy9dTSPvNBGCj4yHw+/85v2vT4aUD6ykga+qkRxvXmzw70S
      0D++/4qxvXv3c75pKZs+0QPgvkxA1zwCT6695LKuvqg1HT419189eCCIPBdbyLuSfhy95CIDPSak
      5b12zOY9AjG2vjpNPT52PH6+AkXSPtNNAjygFsk+1Dgovibe1rukpd29bhqxPjwoMj4Q40G+xIV/
      vbLb87sGEbE+E41rPcGEp77nQwS+w66dPu7kar4se7O+k2AzvYHpTrxwc5++TdSHPdBClj6VFnq+
      sZKhvU53Cz/foIc9wBEFv6Qh0r0FGgm+gmpePiWUDD/lqm8+i/fZPDXxJz/tC1w8wMEGPpjdR77Z
      HSS/+Yg/v74AET0YiVM+JRAivozrBb9qLN++/SmrPlg0Pj1CsAO/wlwmvjRuTL/NZ1+9VrWkvdLv
      KT1x6HU9s08xv94vh74u6Ig+P06Gv02dUr+Tnwg++KFbv95ahj4GmJs96jHovv0+Rb+sePq+dl9o
      vwBr3r6/ybi+hu5OPnmSSb6+F1g+GLsDPkqj5D0YuwM+hDsyPkPbBj5Ko+Q9Q9sGPqNkPD7++tY+
      52TYPksv0z4=
